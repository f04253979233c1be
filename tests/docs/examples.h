#pragma once

// The commands that a page shows. docs/manual.md describes the blocks and their markers.

#include <QStringList>

#include <optional>

namespace assay::test {

struct Example {
    int line = 0;
    QString command;
    int status = 0;
    std::optional<QString> output; ///< Nothing if the page shows none.
    bool isShortened = false;
};

/// In the page's order. Throws at a marker that it does not know, and at a command in a block with no language.
QList<Example> examplesIn(const QString& page);

/// Runs the examples in turn beside a copy of data/ in a new git repository. Describes the first that does not do as
/// shown, or is empty.
QString firstWrongExample(const QList<Example>& examples);

} // namespace assay::test
