#pragma once

// Batches as files, so that other machines can each play a share of the runs.

#include "analysis/lab/batch.h"

namespace assay {

std::string shardText(const Batch& batch);
/// Whether the text begins as one of those does.
bool looksLikeShard(std::string_view text);
Result<Batch> parseShard(std::string_view text);

struct NamedShard {
    std::string name; ///< For messages.
    Batch batch;
};

/// The batch that one machine would have played. Refuses a shard that is repeated or of other data or options and,
/// unless `allowsGaps`, one that is missing or was interrupted.
Result<Batch> joinShards(std::vector<NamedShard> shards, bool allowsGaps = false);

} // namespace assay
