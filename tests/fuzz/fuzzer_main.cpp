// libFuzzer's way into the targets. packaging/fuzz runs it, with the name of one in ASSAY_FUZZ_TARGET.

#include "fuzz/targets/mutator.h"

#include <fmt/format.h>
#include <sys/sysinfo.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>

using namespace assay::fuzz;

namespace {

const Target* target = nullptr;

Mutator& mutator()
{
    static Mutator one(*target);
    return one;
}

/// Writes the seeds into corpus/, and the dictionary beside it.
void writeStartingPoints(const std::filesystem::path& folder)
{
    std::filesystem::create_directories(folder / "corpus");
    int number = 0;
    for (const std::string& seed : target->seeds())
        std::ofstream(folder / "corpus" / fmt::format("seed-{}", ++number), std::ios::binary) << seed;

    std::ofstream dictionary(folder / "dictionary");
    for (const std::string& word : mutator().words()) {
        const std::vector<unsigned char> bytes(word.begin(), word.end());
        dictionary << fmt::format("\"\\x{:02x}\"\n", fmt::join(bytes, "\\x"));
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer and the C library choose these names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

/// Keeps the product on one thread, so that an input always takes the same path and starts no threads.
int get_nprocs() noexcept
{
    return 1;
}

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/)
{
    const char* name = std::getenv("ASSAY_FUZZ_TARGET");
    target = targetNamed(name ? name : "");
    if (!target) {
        fmt::print(stderr, "Set ASSAY_FUZZ_TARGET to one of these:\n");
        for (const Target& known : allTargets())
            fmt::print("{}\n", known.name);
        std::exit(2);
    }
    if (const char* folder = std::getenv("ASSAY_FUZZ_FOLDER"))
        writeStartingPoints(folder);
    return 0;
}

/// A BrokenRule is left uncaught, which prints it and makes libFuzzer keep the input.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    target->run({reinterpret_cast<const char*>(data), size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    // The reader is the one target for which broken syntax is the point.
    const bool changesBytes = seed % 8 < (target->name == "reader" ? 7U : 2U);
    const std::string mutated =
        changesBytes ? "" : mutator().mutated({reinterpret_cast<const char*>(data), size}, seed);
    if (mutated.empty() || mutated.size() > maxSize)
        return LLVMFuzzerMutate(data, size, maxSize);
    std::ranges::copy(mutated, data);
    return mutated.size();
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
