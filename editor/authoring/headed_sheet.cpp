#include "authoring/headed_sheet.h"

#include "authoring/cell_text.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

/// Headings match whatever their letter case, and with spaces for underscores.
std::string looseName(std::string_view heading)
{
    std::string name = looseForm(withoutTextMark(trimmed(heading)));
    std::ranges::replace(name, ' ', '_');
    return name;
}

class HeadingMatcher {
public:
    HeadingMatcher(std::span<const std::string> names, std::span<const std::string> titles)
    {
        for (std::size_t index = 0; index < names.size(); ++index) {
            m_exact.emplace(names[index], index);
            m_loose.emplace(looseName(names[index]), index);
        }
        std::multimap<std::string, std::size_t> byTitle;
        for (std::size_t index = 0; index < titles.size(); ++index) {
            if (!titles[index].empty() && !m_loose.contains(looseName(titles[index])))
                byTitle.emplace(looseName(titles[index]), index);
        }
        m_loose.merge(byTitle);
    }

    /// The positions of the names that the heading could mean.
    [[nodiscard]] std::vector<std::size_t> meanings(std::string_view heading) const
    {
        for (const std::string_view written : {withoutTextMark(heading), withoutTextMark(trimmed(heading))}) {
            if (const auto exact = m_exact.find(written); exact != m_exact.end())
                return {exact->second};
        }
        std::vector<std::size_t> found;
        for (auto [entry, end] = m_loose.equal_range(looseName(heading)); entry != end; ++entry)
            found.push_back(entry->second);
        return found;
    }

private:
    std::map<std::string_view, std::size_t> m_exact;
    std::multimap<std::string, std::size_t> m_loose;
};

/// A field may differ from the id's heading only in letter case, so an exact match comes first.
std::size_t findIdColumn(const SheetRow& headings, std::string_view idName)
{
    auto id = std::ranges::find(headings, idName);
    if (id == headings.end())
        id = std::ranges::find(headings, looseName(idName), looseName);
    return static_cast<std::size_t>(id - headings.begin());
}

Result<HeadedSheet> findHeadings(std::string_view text, std::string_view idName, const HeadingMatcher& matcher)
{
    constexpr std::size_t rowsSearched = 100;
    Result<HeadedSheet> best =
        Failure{fmt::format("no column is headed {}, so the rows cannot be matched", quote(idName))};
    std::pair<std::ptrdiff_t, std::size_t> bestFit;
    for (const char separator : {',', ';', '\t'}) {
        auto sheet = readSheet(text, separator);
        if (!sheet && !best)
            best = sheet.failure();
        for (std::size_t row = 0; sheet && row < std::min(sheet->size(), rowsSearched); ++row) {
            const SheetRow& cells = (*sheet)[row];
            const std::size_t idColumn = findIdColumn(cells, idName);
            if (idColumn == cells.size())
                continue;
            const auto isKnown = [&](const std::string& cell) { return !matcher.meanings(cell).empty(); };
            // Further down, a row of data could hold anything.
            const std::pair fit(std::ranges::count_if(cells, isKnown), cells.size());
            if (fit > bestFit && (bestFit.first == 0 || best->separator != separator)) {
                bestFit = fit;
                best = HeadedSheet{.separator = separator, .headingRow = row, .idColumn = idColumn};
            }
        }
        if (best && best->separator == separator)
            best->rows = std::move(*sheet);
    }
    return best;
}

Result<> checkEncoding(const Sheet& sheet)
{
    for (std::size_t row = 0; row < sheet.size(); ++row) {
        const auto wrong = std::ranges::find_if_not(sheet[row], [](const std::string& cell) { return isUtf8(cell); });
        if (wrong != sheet[row].end())
            return failureInCell(row, wrong - sheet[row].begin(), R"(the text is not UTF-8; save it as "CSV UTF-8")");
    }
    return {};
}

} // namespace

Result<HeadedSheet> readHeadedSheet(std::string_view bytes, std::string_view tableName, std::string_view idName,
                                    std::span<const std::string> names, std::span<const std::string> titles)
{
    const std::string text = withoutByteOrderMark(bytes);
    if (text.find('\0') != std::string::npos)
        return Failure{R"(the file is not CSV text; in the spreadsheet, save it as "CSV UTF-8")"};
    const HeadingMatcher matcher(names, titles);
    auto sheet = findHeadings(text, idName, matcher);
    if (const auto readable = sheet ? checkEncoding(sheet->rows) : sheet.failure(); !readable)
        return readable.failure();

    const SheetRow& headings = sheet->rows[sheet->headingRow];
    std::vector<bool> isTaken(names.size());
    for (std::size_t column = 0; column < headings.size(); ++column) {
        if (column == sheet->idColumn || looseForm(headings[column]).empty())
            continue;
        const auto refuse = [&](const std::string& reason) { return failureInCell(sheet->headingRow, column, reason); };
        const std::string_view heading = trimmed(headings[column]);
        const std::vector<std::size_t> meanings = matcher.meanings(headings[column]);
        if (meanings.empty() && heading.starts_with('#')) {
            sheet->noteColumns.insert(column);
            continue;
        }
        if (meanings.empty() && looseName(heading) != looseName(idName)) {
            const std::string guess = didYouMean(heading, names);
            return refuse(fmt::format("{} has no column {}{}", tableName, quote(heading),
                                      guess.empty() ? "; put # before the heading of a column to leave out" : guess));
        }
        if (meanings.size() > 1)
            return refuse(fmt::format("{} could mean {} or {}", quote(heading), quote(names[meanings[0]]),
                                      quote(names[meanings[1]])));
        if (meanings.empty() || isTaken[meanings.front()])
            return refuse(quote(heading) + " heads two columns");
        isTaken[meanings.front()] = true;
        sheet->nameOfColumn[column] = meanings.front();
    }
    return sheet;
}

Failure failureInCell(std::size_t row, std::size_t column, std::string_view message)
{
    std::string letters;
    for (std::size_t rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
    return {fmt::format("cell {}{}: {}", letters, row + 1, message)};
}

} // namespace assay
