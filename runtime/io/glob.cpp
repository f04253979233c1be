#include "io/glob.h"

#include "base/text.h"

#include <fnmatch.h>

#include <algorithm>
#include <limits>

namespace assay {
namespace {

std::vector<std::string> splitNames(std::string_view path)
{
    std::vector<std::string> names(1);
    for (const char letter : path) {
        if (letter == '/')
            names.emplace_back();
        else
            names.back() += letter;
    }
    return names;
}

/// Brackets and backslashes are ordinary letters in a file's name.
std::string forFnmatch(std::string_view pattern)
{
    std::string escaped;
    for (const char letter : pattern) {
        if (letter == '[' || letter == '\\')
            escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

std::string withLowerEnding(std::string_view path)
{
    constexpr std::string_view ending = ".json";
    std::string folded(path);
    if (asciiLower(path).ends_with(ending))
        folded.replace(folded.size() - ending.size(), ending.size(), ending);
    return folded;
}

} // namespace

bool isGlob(std::string_view pattern)
{
    return pattern.find_first_of("*?") != std::string_view::npos;
}

bool matchesGlob(std::string_view pattern, std::string_view path)
{
    const std::vector<std::string> names = splitNames(withLowerEnding(path));
    // reached[n]: the pattern so far can stand for the first n names.
    std::vector<bool> reached(names.size() + 1);
    reached[0] = true;
    for (const std::string& part : splitNames(forFnmatch(withLowerEnding(pattern)))) {
        std::vector<bool> next(reached.size());
        for (std::size_t count = 0; count < reached.size(); ++count) {
            if (part == "**")
                next[count] = reached[count] || (count > 0 && next[count - 1]);
            else
                next[count] =
                    count > 0 && reached[count - 1] && fnmatch(part.c_str(), names[count - 1].c_str(), 0) == 0;
        }
        reached = std::move(next);
    }
    return reached.back();
}

std::vector<std::string> expandGlob(const Folder& folder, std::string_view pattern)
{
    const std::size_t slash = pattern.rfind('/', pattern.find_first_of("*?"));
    const std::string directory(slash == std::string_view::npos ? "" : pattern.substr(0, slash));
    const std::string_view rest = pattern.substr(slash + 1);
    const int depth = rest.find("**") != std::string_view::npos ? std::numeric_limits<int>::max()
                                                                : static_cast<int>(std::ranges::count(rest, '/')) + 1;
    std::vector<std::string> paths = folder.list(directory, depth);
    std::erase_if(paths, [&](const std::string& path) { return !matchesGlob(pattern, path); });
    return paths;
}

} // namespace assay
