#include "content/content.h"

#include "base/hasher.h"

#include <nlohmann/json.hpp>

namespace assay {

const NameTable& Content::namesOf(std::string_view table) const
{
    if (table == DamageKind::table)
        return damageTypes.names();
    if (table == StatusKind::table)
        return statuses.names();
    return table == PoolKind::table ? pools.names() : enemies.names();
}

std::uint64_t Content::version() const
{
    Hasher hasher;
    hasher.add(behaviours.names().version(), damageTypes.version(), statuses.version(), pools.version(),
               weapons.version(), towerMods.version(), enemies.version(), waves.version(), economy.version);
    for (const DataValue& section : data.rows("balance"))
        hasher.add(section.key(), fingerprintOf(section));
    return hasher.value();
}

std::uint64_t fingerprintOf(const DataValue& value)
{
    return hashOf(value.raw().dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

} // namespace assay
