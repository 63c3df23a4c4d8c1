#pragma once

#include "model/text/Fonts.h"

#include <map>

namespace footlight::media {

/// The font that is built into the program, and the TrueType and OpenType fonts that Fontconfig finds on the computer.
class InstalledFonts final : public text::FontSource {
public:
    text::FontBytes builtIn(bool bold, bool italic) override;
    text::FontBytes installed(const std::string& family, bool bold, bool italic) override;
    text::FontBytes covering(std::u32string_view characters, bool prefersColor, bool bold, bool italic) override;

private:
    /// Every font, from the most like a family and style to the least.
    class Ranking;

    const Ranking& rankingFor(const std::string& family, bool bold, bool italic);
    /// A face of a collection comes as a file of its own.
    text::FontBytes fileOf(const std::string& path, int index);

    std::map<std::tuple<std::string, bool, bool>, std::shared_ptr<const Ranking>> m_rankings;
    std::map<std::pair<std::string, int>, text::FontBytes> m_files;
};

} // namespace footlight::media
