#pragma once

namespace assay {

/// Call straight after constructing a Qt application, and before starting threads. Qt adopts the user's C locale,
/// under which Lua and the C library would print 1.5 as "1,5" and sort strings differently from machine to machine.
void useNeutralNumberLocale();

} // namespace assay
