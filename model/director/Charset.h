#pragma once

#include <QByteArray>

#include <string>
#include <string_view>

namespace footlight::director {

/// Whether `Charset` can be told to use the encoding with this name, such as "Shift_JIS" or "windows-1251".
bool isKnownEncoding(const QByteArray& name);

/// Turns a file's text into UTF-8. Line ends are left as they are.
class Charset {
public:
    static constexpr int macRoman = 0;
    static constexpr int windowsLatin = 1252;

    /// An encoding, if one is named, is used for everything in place of what the file says.
    Charset(int version, QByteArray encoding);

    /// Names, scripts and all else without a font are Mac Roman, even in files from Windows.
    std::string decode(std::string_view bytes, int codePage = macRoman) const;
    /// With LF line ends.
    std::string decodeScript(std::string_view bytes) const;

private:
    bool m_isUnicode;
    QByteArray m_encoding;
};

} // namespace footlight::director
