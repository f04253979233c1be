#include "ecs/component_registry.h"

#include <boost/core/demangle.hpp>
#include <fmt/format.h>

#include <stdexcept>

namespace assay {

std::size_t ComponentRegistry::assign(const ComponentType& type)
{
    const std::size_t index = assignedCount();
    if (index == maxComponentTypes) {
        throw std::length_error(fmt::format("a world holds at most {} component types, so it has no bit for {}",
                                            maxComponentTypes, boost::core::demangle(type.info->name())));
    }
    m_byteCounts.push_back(type.byteCount);
    const std::size_t bucket = bucketOf(type);
    m_types[bucket] = &type;
    m_indexes[bucket] = static_cast<std::uint16_t>(index);
    return index;
}

} // namespace assay
