#include "game/game_file.h"

#include "io/safe_write.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace assay {
namespace {

Result<nlohmann::json> parseWhole(const GameFileKind& kind, std::string_view text)
{
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        if (text.empty())
            return Failure{"the file is empty"};
        if (error.byte >= text.size() && text.starts_with('{'))
            return Failure{fmt::format("the {} is cut short: it ends after {} bytes", kind.noun, text.size())};
        return Failure{fmt::format("this is no Bellhold {}: it stops being JSON at byte {}", kind.noun, error.byte)};
    } catch (const nlohmann::json::out_of_range&) {
        return Failure{fmt::format("this is no Bellhold {}: it holds a number that is too large", kind.noun)};
    }
}

} // namespace

std::string composeGameFile(const GameFileKind& kind, const TransferBody& write)
{
    nlohmann::json file{{"bellhold", kind.noun}, {"format", kind.format}};
    write(Archive::writing(file));
    return file.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Result<> parseGameFile(const GameFileKind& kind, std::string_view text, MissingRows& missing, const TransferBody& read)
{
    const Result<nlohmann::json> file = parseWhole(kind, text);
    if (!file)
        return file.failure();
    const auto stated = file->find("bellhold");
    const std::string noun = stated != file->end() && stated->is_string() ? stated->get<std::string>() : "";
    if (noun != kind.noun && (noun == saveKind.noun || noun == replayKind.noun))
        return Failure{fmt::format("this is a {}, not a {}", noun, kind.noun)};
    if (noun != kind.noun)
        return Failure{fmt::format("this is no Bellhold {}", kind.noun)};
    try {
        const Archive archive = Archive::reading(*file, missing);
        int format = 0;
        archive["format"].whole(format, 1);
        if (format > kind.format) {
            return Failure{fmt::format("this {} needs a newer Assay: it has format {}, and this one reads {}",
                                       kind.noun, format, kind.format)};
        }
        read(archive);
    } catch (const DamagedArchive& damage) {
        return Failure{fmt::format("the {} is damaged: {}", kind.noun, damage.what())};
    }
    return {};
}

Result<> writeGameFile(const GameFileKind& kind, const std::filesystem::path& path, std::string_view text)
{
    if (text.size() > maxFileBytes)
        return Failure{
            fmt::format("the {} would be larger than {}, and could not be opened", kind.noun, fileSizeLimit())};
    std::optional<std::string> before;
    if (std::error_code reportedOnWriting; exists(path, reportedOnWriting)) {
        Result<std::string> there = readFile(path);
        if (!there)
            return there.failure();
        MissingRows unused;
        if (const Result<> same = parseGameFile(kind, *there, unused, [](const Archive&) {}); !same && !there->empty())
            return Failure{"the file that is there was left as it is, because " + same.error()};
        before = std::move(*there);
    }
    return writeFileAt({path, text, before});
}

} // namespace assay
