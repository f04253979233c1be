#include "authoring/find_places.h"

#include "authoring/find_text.h"

#include <algorithm>
#include <tuple>

namespace assay {
namespace {

/// How well a word fits a name. Lower is better.
enum Fit : std::uint8_t { WholeName, StartOfName, StartOfWord, InsideWord, InContext, NoFit };

Fit fitOf(const TextQuery& word, std::string_view name)
{
    const auto match = word.firstIn(name);
    if (!match)
        return NoFit;
    if (match->begin == 0)
        return match->end == name.size() ? WholeName : StartOfName;
    return std::isalnum(static_cast<unsigned char>(name[match->begin - 1])) != 0 ? InsideWord : StartOfWord;
}

class Ranking {
public:
    explicit Ranking(std::string_view typed)
    {
        while (!typed.empty()) {
            const std::size_t size = std::min(typed.find_first_of(" /"), typed.size());
            if (size > 0)
                m_words.emplace_back(std::string(typed.substr(0, size)));
            typed.remove_prefix(std::min(size + 1, typed.size()));
        }
    }

    [[nodiscard]] bool hasWords() const { return !m_words.empty(); }

    void offer(Destination destination, std::string_view name, std::string_view title = {},
               std::string_view context = {})
    {
        int cost = 0;
        bool isNamed = !hasWords();
        for (const TextQuery& word : m_words) {
            const Fit fit = std::min(fitOf(word, name), fitOf(word, title));
            if (fit == NoFit && !word.firstIn(context))
                return;
            isNamed = isNamed || fit != NoFit;
            cost += std::min(fit, InContext);
        }
        if (isNamed)
            m_entries.push_back({cost, hasWords() ? name.size() : 0, destination});
    }

    std::vector<Destination> best(std::size_t most)
    {
        const auto end = m_entries.begin() + static_cast<std::ptrdiff_t>(std::min(most, m_entries.size()));
        std::ranges::partial_sort(m_entries, end, {}, [](const Entry& one) {
            return std::tuple(one.cost, one.destination.kind, one.length, one.destination.index, one.destination.row);
        });
        std::vector<Destination> destinations;
        std::ranges::transform(m_entries.begin(), end, std::back_inserter(destinations), &Entry::destination);
        return destinations;
    }

private:
    struct Entry {
        int cost;
        std::size_t length;
        Destination destination;
    };

    std::vector<TextQuery> m_words;
    std::vector<Entry> m_entries;
};

} // namespace

JsonValue titleOf(JsonValue row)
{
    for (const char* field : {"display_name", "name", "title"}) {
        if (const JsonValue title = row.member(field); title.isString())
            return title;
    }
    return {};
}

std::vector<Destination> findDestinations(const Snapshot& snapshot, std::span<const std::string> commands,
                                          std::string_view typed, std::size_t most)
{
    using enum Destination::Kind;
    Ranking ranking(typed);
    std::string scratch;
    for (TableIndex index = 0; index < snapshot.tableCount(); ++index) {
        const auto& table = snapshot.table(index);
        ranking.offer({Table, index}, table.name());
        for (RowIndex row = 0; ranking.hasWords() && row < table.rowCount(); ++row) {
            const JsonValue title = titleOf(table.row(row));
            ranking.offer({Row, index, row}, table.id(row), title ? title.string(scratch) : "", table.name());
        }
    }
    for (std::uint32_t index = 0; index < commands.size(); ++index) {
        // The menus on the way narrow the choice, but do not name the command.
        const std::string_view path = commands[index];
        const std::size_t start = path.find(": ") == std::string_view::npos ? 0 : path.rfind(": ") + 2;
        ranking.offer({Action, index}, path.substr(start), {}, path.substr(0, start));
    }
    for (FileIndex index = 0; ranking.hasWords() && index < snapshot.files().size(); ++index) {
        if (!snapshot.file(index).isRemoved)
            ranking.offer({File, index}, snapshot.file(index).path);
    }
    return ranking.best(most);
}

} // namespace assay
