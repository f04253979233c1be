#include "game/replay.h"

#include "game/content_files.h"
#include <fmt/format.h>

namespace assay {
namespace {

using SharedContent = std::shared_ptr<const Content>;

/// About eleven days of play.
constexpr std::int64_t longestReplayTicks = std::int64_t{1'000'000} * ticksPerSecond;

class ReplayTransfer {
public:
    /// `makeContent` is needed only for reading.
    ReplayTransfer(Replay& replay, const ContentMaker* makeContent) : m_replay(replay), m_makeContent(makeContent) {}

    void transfer(const Archive& archive)
    {
        archive["seed"].bits(m_replay.seed);
        archive["starting_save"].text(m_replay.startingSave);
        transferContent(archive["content"], m_replay.content);
        transferMark(archive["end"], m_replay.end, 0, longestReplayTicks);

        std::int64_t earliest = 0;
        archive["hashes"].list(m_replay.marks, [&](const Archive& one, HashMark& mark) {
            transferMark(one, mark, earliest, m_replay.end.tick);
            earliest = mark.tick + 1;
        });
        earliest = 0;
        archive["inputs"].list(m_replay.entries, [&](const Archive& one, ReplayEntry& entry) {
            one["tick"].whole(entry.tick, earliest, m_replay.end.tick);
            earliest = entry.tick;
            if (one.isReading() && one.has("reload"))
                entry.what = SharedContent();
            if (auto* content = std::get_if<SharedContent>(&entry.what))
                transferContent(one["reload"], *content);
            else
                transferCommand(one, std::get<Command>(entry.what));
        });
    }

private:
    static void transferMark(const Archive& archive, HashMark& mark, std::int64_t earliest, std::int64_t latest)
    {
        archive["tick"].whole(mark.tick, earliest, latest);
        archive["hash"].bits(mark.hash);
    }

    /// As the files that differ from those of the content before it.
    void transferContent(const Archive& archive, SharedContent& content)
    {
        ContentFiles changed;
        std::vector<std::string> removed;
        if (!archive.isReading()) {
            const ContentFiles files = filesOf(*content);
            std::ranges::set_difference(files, m_files, std::inserter(changed, changed.end()));
            for (const auto& file : m_files) {
                if (!files.contains(file.first))
                    removed.push_back(file.first);
            }
        }
        for (const std::string& path : archive["files"].keys())
            changed.try_emplace(path);
        for (auto& [path, text] : changed) {
            archive["files"][path].text(text);
            m_files[path] = text;
        }
        archive["removed"].list(removed, [this](const Archive& one, std::string& path) {
            one.text(path);
            m_files.erase(path);
        });
        if (!archive.isReading())
            return;
        const Result<SharedContent> made = (*m_makeContent)(m_files);
        if (!made)
            archive.refuse("holds data that cannot be played: " + made.error());
        content = *made;
    }

    Replay& m_replay;
    const ContentMaker* m_makeContent;
    ContentFiles m_files;
};

} // namespace

Replay Replay::triedOn(std::shared_ptr<const Content> other) const
{
    Replay tried = *this;
    tried.content = std::move(other);
    std::erase_if(tried.entries, [](const ReplayEntry& entry) { return !std::holds_alternative<Command>(entry.what); });
    return tried;
}

std::string Replay::caveat() const
{
    if (rules == rulesVersion)
        return {};
    return fmt::format(
        "it was recorded under rules version {}, and these are version {}, so it may play out differently", rules,
        rulesVersion);
}

std::string replayText(const Replay& replay)
{
    Replay copy = replay;
    return composeGameFile(replayKind, [&](const Archive& archive) {
        archive["rules"].whole(copy.rules);
        ReplayTransfer(copy, nullptr).transfer(archive);
    });
}

Result<Replay> parseReplay(std::string_view text, const ContentMaker& makeContent)
{
    Replay replay;
    MissingRows unused;
    const Result<> parsed = parseGameFile(replayKind, text, unused, [&](const Archive& archive) {
        archive["rules"].whole(replay.rules);
        if (replay.rules <= rulesVersion)
            ReplayTransfer(replay, &makeContent).transfer(archive);
    });
    if (!parsed)
        return parsed.failure();
    if (replay.rules > rulesVersion) {
        return Failure{fmt::format("this replay needs a newer Assay: it has rules version {}, and these are version {}",
                                   replay.rules, rulesVersion)};
    }
    return replay;
}

} // namespace assay
