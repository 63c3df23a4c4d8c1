#include "model/director/Charset.h"

#include "model/base/Encoding.h"
#include "model/base/Unicode.h"

#include <QStringDecoder>

namespace footlight::director {

namespace {

/// Qt knows this one only where it has ICU.
bool namesMacRoman(const QByteArray& name)
{
    return name.toLower() == "macintosh" || name.toLower() == "macroman";
}

bool namesWindowsLatin(const QByteArray& name)
{
    return name.toLower() == "windows-1252";
}

} // namespace

bool isKnownEncoding(const QByteArray& name)
{
    return namesMacRoman(name) || namesWindowsLatin(name) || QStringDecoder(name.constData()).isValid();
}

Charset::Charset(int version, QByteArray encoding)
    : m_isUnicode(version >= 11)
    , m_encoding(std::move(encoding))
{
}

std::string Charset::decode(std::string_view bytes, int codePage) const
{
    const bool isAscii = std::ranges::all_of(bytes, [](char byte) { return static_cast<unsigned char>(byte) < 128; });
    if (m_encoding.isEmpty() && (isAscii || (m_isUnicode && isValidUtf8(bytes))))
        return std::string(bytes);
    QByteArray name = m_encoding;
    if (name.isEmpty())
        name = codePage == macRoman ? "macintosh" : "windows-" + QByteArray::number(codePage);
    if (!namesMacRoman(name) && !namesWindowsLatin(name)) {
        if (QStringDecoder decoder(name.constData(), QStringDecoder::Flag::Stateless); decoder.isValid())
            return QString(decoder(QByteArrayView(bytes))).toStdString();
    }
    return decodeText(bytes, namesMacRoman(name) ? SingleByteCode::MacRoman : SingleByteCode::Windows1252);
}

std::string Charset::decodeScript(std::string_view bytes) const
{
    std::string source = withLineEnds(bytes, '\n');
    // The sign that continues a line has the same byte in every old encoding.
    if (!m_encoding.isEmpty() && !m_isUnicode) {
        for (std::size_t at = 1; (at = source.find("\xc2\n", at)) != std::string::npos; ++at) {
            if (static_cast<unsigned char>(source[at - 1]) < 128)
                source[at] = '\\';
        }
    }
    return decode(source);
}

} // namespace footlight::director
