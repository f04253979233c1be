#pragma once

#include <QStringList>

namespace assay::test {

/// The README and every page in docs/, as paths from the top of the repository.
QStringList manualPages();
QString readPage(const QString& page);

/// A Markdown table. Bars in the cells are escaped.
QString markdownTable(const QStringList& headings, const QList<QStringList>& rows);
QString asCode(const QString& text);

/// Fails the test unless `text` is what stands between the page's `<!-- generated -->` and `<!-- end -->`. With
/// ASSAY_UPDATE_DOCS set, it is written there instead.
void compareGenerated(const QString& page, const QString& text);

} // namespace assay::test
