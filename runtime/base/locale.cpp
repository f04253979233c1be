#include "base/locale.h"

#include <clocale>

namespace assay {

void useNeutralNumberLocale()
{
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_COLLATE, "C");
}

} // namespace assay
