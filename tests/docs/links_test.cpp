#include "support/manual.h"
#include "support/paths.h"
#include "support/suite.h"

#include <QDir>
#include <QRegularExpression>

using namespace assay::test;

class ManualLinksTest : public QObject {
    Q_OBJECT

    /// Each is a path from the top of the repository, perhaps with "#heading".
    static QStringList linksOn(const QString& page)
    {
        QStringList links;
        for (const auto& link : QRegularExpression(R"(\]\((?!https?:)([^)\s]+)\))").globalMatch(readPage(page))) {
            const QString target = link.captured(1);
            links << (target.startsWith('#') ? page + target : QDir::cleanPath(page + "/../" + target));
        }
        return links;
    }

    /// As GitHub names them.
    static QStringList anchorsOn(const QString& page)
    {
        QStringList anchors;
        for (const auto& heading : QRegularExpression("\n#+ (.+)").globalMatch(readPage(page)))
            anchors << heading.captured(1).toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
        return anchors;
    }

    static bool leadsSomewhere(const QString& link)
    {
        const QString file = link.section('#', 0, 0);
        return std::filesystem::exists(sourceDir() / file.toStdString()) &&
               (file == link || anchorsOn(file).contains(link.section('#', 1)));
    }

private Q_SLOTS:
    void everyLinkLeadsToAFileAndItsHeading()
    {
        QStringList broken;
        for (const QString& page : manualPages()) {
            for (const QString& link : linksOn(page)) {
                if (!leadsSomewhere(link))
                    broken << page + " to " + link;
            }
        }
        QVERIFY2(broken.empty(), qPrintable(broken.join('\n')));
    }

    void theReadmesTableHasEveryPage()
    {
        const QString table = readPage("README.md").section("\n## Manual\n", 1);
        for (const QString& page : manualPages().mid(1))
            QVERIFY2(table.contains('(' + page + ')'), qPrintable(page));
    }

    void everyPictureIsShown()
    {
        QStringList links;
        for (const QString& page : manualPages())
            links << linksOn(page);
        for (const QString& picture : QDir(sourceDir() / "docs/images").entryList(QDir::Files))
            QVERIFY2(links.contains("docs/images/" + picture), qPrintable(picture));
    }
};

ASSAY_TEST_SUITE(ManualLinksTest)
#include "links_test.moc"
