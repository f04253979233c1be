#include "cli/output.h"

#include "json/root_cause.h"

#include <unistd.h>

#include <cstdlib>

namespace assay::cli {

void print(std::string_view text, std::FILE* stream)
{
    std::fwrite(text.data(), 1, text.size(), stream);
}

ExitStatus fail(ExitStatus status, std::string_view message)
{
    print("assay: " + printable(message) + '\n', stderr);
    return status;
}

bool wantsColour(std::FILE* stream)
{
    const char* noColour = std::getenv("NO_COLOR");
    return isatty(fileno(stream)) != 0 && (!noColour || !*noColour);
}

std::string printable(std::string_view text)
{
    const bool isValid = isUtf8(text);
    std::string safe(text);
    for (char& letter : safe) {
        const auto byte = static_cast<unsigned char>(letter);
        if ((byte < ' ' && letter != '\n' && letter != '\t') || byte == 0x7F || (byte > 0x7F && !isValid))
            letter = '?';
    }
    return safe;
}

} // namespace assay::cli
