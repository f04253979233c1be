#include "cli/output.h"

#include <unistd.h>

#include <cstdlib>

namespace assay::cli {

void print(std::string_view text, std::FILE* stream)
{
    if (isatty(fileno(stream)) != 0)
        printStyled(printable(text), stream);
    else
        printStyled(text, stream);
}

void printStyled(std::string_view text, std::FILE* stream)
{
    std::fwrite(text.data(), 1, text.size(), stream);
}

ExitStatus fail(ExitStatus status, std::string_view message)
{
    // Every line has the prefix, so that a name with a line break in it cannot start a command to CI.
    std::string text = "assay: ";
    for (const char letter : printable(message))
        text += letter == '\n' ? std::string("\nassay: ") : std::string{letter};
    print(text + '\n', stderr);
    return status;
}

bool wantsColour(std::FILE* stream)
{
    const char* noColour = std::getenv("NO_COLOR");
    return isatty(fileno(stream)) != 0 && (!noColour || !*noColour);
}

} // namespace assay::cli
