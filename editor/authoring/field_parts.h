#pragma once

#include "check/schema_view.h"
#include "project/table.h"

namespace assay {

/// The keys or positions inside a field: those that its schema names, then those that rows have, up to 60 in all.
std::vector<std::string> partsOf(const SchemaView& schema, const Table& table, const JsonPath& field);

} // namespace assay
