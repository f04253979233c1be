#include "base/unicode.h"

#include <QStringDecoder>

namespace assay {

std::string looseForm(std::string_view text)
{
    const QString decoded = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    return decoded.simplified().toCaseFolded().normalized(QString::NormalizationForm_C).toStdString();
}

std::string withoutByteOrderMark(std::string_view bytes)
{
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    const auto encoding = QStringConverter::encodingForData(view);
    if (!encoding || encoding == QStringConverter::Utf8)
        return std::string(bytes.substr(encoding ? 3 : 0));
    QStringDecoder decoder(*encoding);
    return QString(decoder(view)).toStdString();
}

} // namespace assay
