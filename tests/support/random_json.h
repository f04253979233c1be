#pragma once

#include <nlohmann/json_fwd.hpp>

#include <random>
#include <span>
#include <string>

namespace assay::test {

/// Seeded JSON values, and texts of them as untidy as people write them.
class RandomJson {
public:
    explicit RandomJson(unsigned seed) : m_engine(seed) {}

    std::size_t below(std::size_t bound) { return m_engine() % bound; }
    bool oneIn(std::size_t odds) { return below(odds) == 0; }
    std::string oneOf(std::initializer_list<const char*> choices) { return choices.begin()[below(choices.size())]; }

    std::string key();
    nlohmann::json value(int depth);
    nlohmann::json container(int depth);

    /// With random white space and, if `takesLiberties`, comments, trailing commas and missing ones.
    std::string text(const nlohmann::json& value, bool takesLiberties);

private:
    std::string blank(bool withComments);

    std::mt19937 m_engine;
};

} // namespace assay::test
