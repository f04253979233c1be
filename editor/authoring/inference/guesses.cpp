#include "authoring/inference/guesses.h"

#include "project/key_index.h"

#include <filesystem>

namespace assay::inference {

std::string TableGuess::idOf(const GuessedRow& row) const
{
    std::string scratch;
    for (const std::string& key : keys) {
        if (const auto id = idText(row.value.member(key), scratch))
            return std::string(*id);
    }
    if (row.value == row.file->usableRoot())
        return std::filesystem::path(row.file->path).stem().string();
    return row.value.key();
}

} // namespace assay::inference
