#include "support/random_json.h"

#include <nlohmann/json.hpp>

namespace assay::test {

std::string RandomJson::key()
{
    return oneOf({"a", "b", "hp", "name", "", "a/b", "~", "qu\"ote", "tab\t", "é", "矿石", "😀", "0",
                  "long_field_name_1", "long_field_name_2", "back\\slash", "/*", "]"});
}

nlohmann::json RandomJson::value(int depth)
{
    switch (below(depth > 0 ? 9 : 6)) {
    case 0: return nullptr;
    case 1: return oneIn(2);
    case 2: return static_cast<int>(below(2000)) - 1000;
    case 3: return (static_cast<double>(below(200000)) - 99999.5) * (oneIn(8) ? 1e-30 : 0.001);
    case 4: return oneIn(4) ? nlohmann::json(std::uint64_t{18446744073709551615U} - below(9)) : nlohmann::json(key());
    case 5: return key() + key();
    default: return container(depth);
    }
}

nlohmann::json RandomJson::container(int depth)
{
    auto result = oneIn(2) ? nlohmann::json::object() : nlohmann::json::array();
    for (std::size_t count = below(5); count > 0; --count) {
        if (result.is_object())
            result[key()] = value(depth - 1);
        else
            result.push_back(value(depth - 1));
    }
    return result;
}

std::string RandomJson::blank(bool withComments)
{
    if (withComments && oneIn(6))
        return oneOf({" // note, \"]\n", "/* , } */", "\n  // own line\n  ", " /* two\nlines */ "});
    return oneOf({"", "", " ", "\n", "\n  ", "\r\n\t"});
}

std::string RandomJson::text(const nlohmann::json& value, bool takesLiberties)
{
    const bool asAscii = oneIn(3);
    if (!value.is_structured())
        return value.dump(-1, ' ', asAscii);
    std::string out = (value.is_object() ? "{" : "[") + blank(takesLiberties);
    std::size_t left = value.size();
    for (const auto& item : value.items()) {
        if (value.is_object())
            out += nlohmann::json(item.key()).dump(-1, ' ', asAscii) + oneOf({":", ": ", " : "});
        out += text(item.value(), takesLiberties) + (oneIn(5) ? blank(takesLiberties) : "");
        if (--left > 0)
            out += takesLiberties && oneIn(10) ? "\n" : ",";
        else if (takesLiberties && oneIn(4))
            out += ",";
        out += blank(takesLiberties);
    }
    return out + (value.is_object() ? "}" : "]");
}

} // namespace assay::test
