#pragma once

#include "content/content.h"
#include "content/field_reader.h"

namespace assay {

/// The `behaviours` field of one row, checked against the catalogue and with its formulas worked out.
class RowBehaviours {
public:
    /// `content` must already hold the catalogue and the names of every family.
    RowBehaviours(const DataValue& row, std::string_view table, const FormulaDomain& domain, const Content& content,
                  FieldReader& reader);

    [[nodiscard]] BehaviourList at(int tier, Id<WeaponKind> weapon = {}) const;

private:
    struct Use {
        std::uint16_t index;
        const Behaviour* behaviour;
        std::vector<Series> parameters;
    };

    std::vector<Use> m_uses;
};

} // namespace assay
