#pragma once

#include "model/movie/Movie.h"

#include <map>

namespace footlight::web {

/// What publishing has put in the page: numbered files, of which the first is an index of the rest.
/// model/publish/WebPackage.h describes it.
class Package {
public:
    using Bytes = std::shared_ptr<const std::string>;

    /// What publishing found out about a picture, a sound or a video, so that it measures as it does on the desktop.
    struct Medium {
        int file = 0;
        Bytes bytes; ///< Null for a large one that the page has yet to load.
        Size size;
        int halvings = 0;
        Bytes natural; ///< For an SVG, which the browser draws: a PNG at its own size, as the desktop draws it.
        bool isOnlyMask = false; ///< That is white wherever the drawing is not clear.
        int rate = 0;
        int channels = 0;
        std::int64_t frameCount = 0;
    };

    explicit Package(std::vector<Bytes> files);

    /// That of the movie which plays first.
    const std::string& firstName() const { return m_movies.front().name; }
    Result<movie::Movie> openMovie(const std::string& name) const;
    /// Null for a file that a script has made, or that could not be read. It lasts as long as the package.
    const Medium* medium(const movie::File& file) const;
    bool isWhole() const { return m_unloaded == 0; }
    bool hasVideo() const { return m_hasVideo; }
    void receive(int file, Bytes bytes);
    Bytes builtInFont(bool bold, bool italic) const { return m_fonts.at((bold ? 1 : 0) + (italic ? 2 : 0)); }

private:
    struct StoredMovie {
        std::string name;
        Bytes json;
        std::map<std::string, Bytes> files;
    };

    std::vector<Bytes> m_files;
    std::vector<StoredMovie> m_movies;
    std::map<const std::string*, Medium> m_media;
    std::vector<Bytes> m_fonts;
    int m_unloaded = 0;
    bool m_hasVideo = false;
};

} // namespace footlight::web
