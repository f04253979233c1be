#include "docs/references.h"

#include "support/manual.h"
#include "support/program.h"

#include "json/path.h"

#include <QRegularExpression>

namespace assay::test {
namespace {

/// Each is a name and its description.
using HelpEntries = QList<QStringList>;

struct HelpPage {
    QString command;
    QString description;
    QString usage;
    HelpEntries arguments;
};

HelpEntries entriesUnder(const QString& heading, const QString& help)
{
    // A description starts in column 31, on the next line if the name is too long for that.
    static const QRegularExpression entry(R"(^  (\S.*\n {30}|\S.{27})(.*)$)", QRegularExpression::MultilineOption);
    HelpEntries entries;
    for (const auto& match : entry.globalMatch(help.section('\n' + heading + ":\n", 1).section("\n\n", 0, 0))) {
        if (!match.captured(1).startsWith("-h,"))
            entries << QStringList{match.captured(1).trimmed().remove(" REQUIRED").remove(':'), match.captured(2)};
    }
    return entries;
}

/// Of the commands beneath this one, or of itself if there are none.
QList<HelpPage> helpPagesOf(const std::vector<std::string>& command)
{
    const QString help = QString::fromStdString(runAssay(command + std::string("--help")).out);
    QList<HelpPage> pages;
    for (const QStringList& entry : entriesUnder("Subcommands", help))
        pages << helpPagesOf(command + entry[0].toStdString());
    if (!pages.empty())
        return pages;
    const QString usage = help.section("Usage: ", 1).section('\n', 0, 0);
    return {HelpPage{usage.section(" [OPTIONS]", 0, 0), help.section('\n', 0, 0), usage,
                     entriesUnder("Positionals", help) + entriesUnder("Options", help)}};
}

QString argumentTable(HelpEntries entries)
{
    for (QStringList& entry : entries)
        entry[0] = asCode(entry[0]);
    return entries.empty() ? "" : markdownTable({"Argument", "Meaning"}, entries) + '\n';
}

/// Those that most commands take.
HelpEntries commonOptions(const QList<HelpPage>& pages)
{
    HelpEntries all;
    for (const HelpPage& page : pages)
        all << page.arguments;
    HelpEntries common;
    for (const QStringList& entry : all) {
        if (entry[0].startsWith('-') && all.count(entry) > pages.size() / 2 && !common.contains(entry))
            common << entry;
    }
    return common;
}

QString commandSection(const HelpPage& page, const HelpEntries& common)
{
    HelpEntries own;
    QStringList shared;
    for (const QStringList& entry : page.arguments) {
        if (common.contains(entry))
            shared << asCode(entry[0].section(' ', 0, 0));
        else
            own << entry;
    }
    return QString("## %1\n\n%2: `%3`\n\n").arg(page.command, page.description, page.usage) + argumentTable(own) +
           (shared.empty() ? "" : "Also " + shared.join(", ") + ".\n\n");
}

} // namespace

QString commandReference()
{
    const QList<HelpPage> pages = helpPagesOf({});
    const HelpEntries common = commonOptions(pages);
    QString text = "## Common options\n\n" + argumentTable(common);
    for (const HelpPage& page : pages)
        text += commandSection(page, common);
    return text;
}

} // namespace assay::test
