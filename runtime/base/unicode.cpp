#include "base/unicode.h"

#include <QStringDecoder>

namespace assay {

bool isUtf8(std::string_view text)
{
    return QByteArrayView(text).isValidUtf8();
}

std::size_t byteOrderMarkSize(std::string_view text)
{
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? mark.size() : 0;
}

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
        return std::string(bytes.substr(byteOrderMarkSize(bytes)));
    QStringDecoder decoder(*encoding);
    return QString(decoder(view)).toStdString();
}

} // namespace assay
