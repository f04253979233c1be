#include "support/manual.h"

#include "support/paths.h"
#include "support/temp_project.h"

#include <QDir>
#include <QTest>

#include <fstream>

namespace assay::test {

QStringList manualPages()
{
    QStringList pages{"README.md"};
    for (const QString& name : QDir(sourceDir() / "docs").entryList({"*.md"}))
        pages << "docs/" + name;
    return pages;
}

QString readPage(const QString& page)
{
    return QString::fromStdString(readBytes(sourceDir() / page.toStdString()));
}

QString markdownTable(const QStringList& headings, const QList<QStringList>& rows)
{
    QString table;
    for (QStringList cells : QList<QStringList>{headings, QStringList(headings.size(), "---")} + rows)
        table += "| " + cells.replaceInStrings("|", "\\|").join(" | ") + " |\n";
    return table;
}

QString asCode(const QString& text)
{
    return '`' + text + '`';
}

void compareGenerated(const QString& page, const QString& text)
{
    const QString opening = "<!-- generated -->\n";
    const QString written = readPage(page);
    const qsizetype start = written.indexOf(opening);
    const qsizetype end = written.indexOf("<!-- end -->", start);
    QVERIFY2(start >= 0 && end >= 0, qPrintable(page + " has no generated part"));

    const QString fresh = written.left(start) + opening + '\n' + text.trimmed() + "\n\n" + written.mid(end);
    if (qEnvironmentVariableIsSet("ASSAY_UPDATE_DOCS"))
        std::ofstream(sourceDir() / page.toStdString()) << fresh.toStdString();
    QVERIFY2(readPage(page) == fresh,
             qPrintable(page + " is stale; run: ASSAY_UPDATE_DOCS=1 packaging/test -R 'reference$'"));
}

} // namespace assay::test
