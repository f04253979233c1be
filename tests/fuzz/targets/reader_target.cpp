// Parts: a text, then splices. Each splice is two bytes of offset, one of length, and its replacement.

#include "fuzz/targets/targets.h"
#include "support/paths.h"
#include "support/random_json.h"
#include "support/reading_text.h"
#include "support/temp_project.h"
#include "json/document.h"

#include <nlohmann/json.hpp>

namespace assay::fuzz {
namespace {

void requireNestedSpans(JsonValue value, ByteRange room)
{
    const Node& node = value.node();
    require(room.begin <= node.start && node.start <= node.keyEnd && node.keyEnd <= node.begin &&
                node.begin <= node.end && node.end <= room.end,
            "a value lies inside its parent, after its key and its siblings");
    ByteRange rest = value.range();
    for (const JsonValue child : value.writtenChildren()) {
        requireNestedSpans(child, rest);
        rest.begin = child.range().end;
    }
}

void requireSpansInside(const Document& document)
{
    const std::string& text = document.text();
    const ByteRange whole{0, static_cast<ByteOffset>(text.size())};
    if (document.root()) {
        require(document.root().node().subtreeSize == document.reading().nodes.size(), "every node is in the tree");
        requireNestedSpans(document.root(), whole);
    }
    for (const SyntaxError& error : document.reading().errors) {
        require(error.range.begin <= error.range.end && error.range.end <= whole.end, "an error lies inside the text");
        const auto breaks = std::count(text.begin(), text.begin() + error.range.begin, '\n');
        require(document.positionOf(error.range.begin).line > breaks, "an error's line counts the breaks before it");
    }
}

bool isStrict(const Document& document)
{
    return !document.hasSyntaxErrors() && std::ranges::all_of(document.reading().liberties, [](LibertyTaken taken) {
        return allows(Dialect::Strict, taken.liberty);
    });
}

void requireAgreementWithNlohmann(const Document& document)
{
    // nlohmann/json takes a zero byte for the end of the text, and has no limit on nesting.
    const std::vector<SyntaxError>& errors = document.reading().errors;
    if (document.text().find('\0') != std::string::npos || std::ranges::count(errors, Code::Limit, &SyntaxError::code))
        return;
    const auto theirs = nlohmann::json::parse(document.text(), nullptr, false);
    require(isStrict(document) != theirs.is_discarded(), "strict is exactly what nlohmann/json accepts");
    require(theirs.is_discarded() || toJson(document.root()) == theirs, "the value is the one nlohmann/json reads");
}

void requireStrictTwin(JsonValue value)
{
    const DocumentPtr twin = Document::read(strictText(value));
    require(isStrict(*twin), "the strict text is strict");
    require(sameValue(value, twin->root()) && hashValue(value) == hashValue(twin->root()),
            "the strict text has the same value");
}

Splices splicesIn(std::span<const std::string> parts, std::size_t textSize)
{
    Splices splices;
    std::size_t end = 0;
    for (const std::string& part : parts) {
        if (part.size() < 3)
            continue;
        const auto byte = [&](std::size_t index) { return std::size_t{static_cast<unsigned char>(part[index])}; };
        const std::size_t begin = end + (byte(0) + 256 * byte(1)) % (textSize - end + 1);
        end = std::min(begin + byte(2), textSize);
        splices.push_back({{static_cast<ByteOffset>(begin), static_cast<ByteOffset>(end)}, part.substr(3)});
    }
    return splices;
}

bool runReader(std::string_view input)
{
    const Parts parts = partsOf(input);
    const DocumentPtr document = Document::read(parts.front());
    requireSpansInside(*document);
    requireAgreementWithNlohmann(*document);
    if (!document->hasSyntaxErrors())
        requireStrictTwin(document->root());
    else if (document->root() && !document->reading().isGarbled)
        require(!strictText(document->root()).empty() && sameValue(document->root(), document->root()),
                "what was read past an error can be used");

    if (const Splices splices = splicesIn(std::span(parts).subspan(1), document->text().size()); !splices.empty()) {
        const DocumentPtr after = document->spliced(splices);
        requireSame(test::readingText(*after), test::readingText(*Document::read(after->text())),
                    "reading in part equals reading afresh");
        requireSame(applySplices(after->text(), inverseSplices(document->text(), splices)), document->text(),
                    "the inverse splices bring back the text");
    }
    return !document->hasSyntaxErrors();
}

std::vector<std::string> readerSeeds()
{
    const std::string insertion{'\x10', '\0', '\0', '1'};
    const std::string removal{'\x08', '\0', '\2'};
    std::vector<std::string> seeds{"\xEF\xBB\xBF[007, 2., -.5, 1e-7, 9007199254740993, \"a\tb\\ud83d\\ude00\"] // end"};
    for (const char* file : {"pools.json", "statuses.json", "damage_types.json"})
        seeds.push_back(inputOf({test::readBytes(test::sourceDir() / "data" / file), insertion}));
    test::RandomJson random(1);
    for (int count = 0; count < 20; ++count)
        seeds.push_back(inputOf({random.text(random.container(3), count % 2 == 0), insertion, removal}));
    return seeds;
}

} // namespace

Target readerTarget()
{
    return {"reader", runReader, readerSeeds,
            "true false null True NaN Infinity /* */ // \\u0000 \\ud800 \\udc00 \\\" e+308 <<<<<<< ======= >>>>>>> "
            "“ ” ' \xFF\xFE \xEF\xBB\xBF \xC2\xA0 \r\n \"a\": [[[[[[[[ ]]]]]]]] ,\n"};
}

} // namespace assay::fuzz
