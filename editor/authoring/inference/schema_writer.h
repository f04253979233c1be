#pragma once

#include "authoring/inference/guesses.h"

namespace assay::inference {

enum class Firmness : std::uint8_t {
    Tentative, ///< For a project that nobody has confirmed: no field is required, and any other is allowed.
    Confirmed,
};

/// The JSON Schema of one row of the table or, for settings, of the whole file.
std::string schemaText(const TableGuess& table, std::span<const ReferenceGuess> references, Firmness firmness);

} // namespace assay::inference
