#include "analysis/progression/components.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

namespace assay::progression {

std::vector<std::uint32_t> componentsOf(const Edges& edges)
{
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t from = 0; from < edges.size(); ++from) {
        for (const std::uint32_t to : edges[from])
            pairs.emplace_back(from, to);
    }
    const boost::compressed_sparse_row_graph<> graph(boost::edges_are_sorted, pairs.begin(), pairs.end(), edges.size());
    std::vector<std::uint32_t> components(edges.size());
    boost::strong_components(graph,
                             boost::make_iterator_property_map(components.begin(), get(boost::vertex_index, graph)));
    return components;
}

} // namespace assay::progression
