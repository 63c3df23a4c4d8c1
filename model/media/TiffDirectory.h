#pragma once

#include "model/media/FileFields.h"

#include <QByteArray>

#include <map>
#include <vector>

namespace footlight::media {

/// The tags of the first picture in a TIFF file or a BigTIFF file. EXIF data has the same form.
class TiffDirectory {
public:
    enum Tag { Photometric = 262, Orientation = 274, SamplesPerPixel = 277, ExtraSamples = 338, IccProfile = 34675 };
    static constexpr std::uint64_t photometricRgb = 2;
    static constexpr std::uint64_t photometricInks = 5;

    explicit TiffDirectory(std::string_view bytes);

    /// The part of the file that holds the tag's values. Empty if there is no such tag.
    std::string_view values(Tag tag) const;
    /// The value of a tag that has just one. Zero if there is no such tag.
    std::uint64_t number(Tag tag) const;
    /// A copy of the file in which these tags have these values, of which there may be one or two each.
    QByteArray fileWith(const std::map<Tag, std::vector<std::uint16_t>>& changes) const;

private:
    FileFields m_file;
    std::size_t m_wordSize;
    std::map<std::uint32_t, std::string_view> m_entries;
};

} // namespace footlight::media
