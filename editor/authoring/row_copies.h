#pragma once

#include "project/snapshot.h"

#include <map>

namespace assay {

/// Rows taken out of their files as small documents of their own. Editing thousands of those and putting them back in
/// one pass costs what the rows weigh, where editing the file would cost all of it each time.
class RowCopies {
public:
    explicit RowCopies(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    /// The row's copy, to be replaced as it is edited. Null if the row lies in or around one that has a copy already.
    DocumentPtr* copyOf(RowRef row);

    /// What puts the copies back.
    [[nodiscard]] Change change() const;

private:
    struct Copy {
        ByteRange range;
        DocumentPtr document;
    };

    const Snapshot& m_snapshot;
    std::map<FileIndex, std::map<ByteOffset, Copy>> m_copies;
};

} // namespace assay
