#pragma once

#include <cstdint>
#include <vector>

namespace assay::progression {

/// For each node, the nodes that it has an edge to.
using Edges = std::vector<std::vector<std::uint32_t>>;

/// For each node, the number of its strongly connected component. The numbers are below the number of nodes.
std::vector<std::uint32_t> componentsOf(const Edges& edges);

} // namespace assay::progression
