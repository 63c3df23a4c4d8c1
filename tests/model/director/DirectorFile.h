#pragma once

#include "model/director/Import.h"
#include "tests/model/director/CompiledFile.h"

#include <map>

/// Writes Director files from the description of the format, for the kinds that no sample covers.
namespace footlight::tests {

struct StoredMember {
    int type = 0;
    std::string data;
    std::string name;
    std::string script;
    int flags = 0;
    std::string folder;
    std::string fileName;
    std::map<std::string, std::string> media; ///< By tag.
    std::optional<StoredCode> code;
};

StoredMember storedScript(const std::string& name, const std::string& source, int kind = 1);
StoredMember storedShape(Size size);
/// Its pixels are given as they are stored. Palette 0 is the Macintosh's.
StoredMember storedBitmap(Size size, int depth, const std::string& pixels, int palette = 0);
/// With one run for each of these starts and font ids, the second of which is bold and red.
StoredMember storedField(const std::string& text, const std::vector<std::pair<int, int>>& runs = {{0, 1}});

struct StoredSprite {
    Slot member;
    Point loc;
    std::optional<Size> size;
    int ink = 0;
    Slot script; ///< Before Director 6.
    int color = 255;
};

struct ListedSpan {
    Channel channel = 1;
    Frame start = 1;
    Frame end = 1;
    std::vector<std::pair<Slot, std::string>> behaviors;
    std::string name;
};

/// A score, written frame by frame.
class StoredScore {
public:
    explicit StoredScore(int version);

    /// These change the frame that is being written, and last until they are changed again.
    void set(Channel channel, const StoredSprite& sprite);
    /// Bytes of a record. The effects channels start at record 0.
    void poke(int record, std::size_t at, std::string_view bytes);
    int recordOf(Channel channel) const { return channel + (m_version < 6 ? 1 : 5); }
    void endFrames(int count = 1);

    std::string chunk() const;

    std::vector<ListedSpan> spans;

private:
    std::size_t recordSize() const { return m_version == 4 ? 20 : m_version < 7 ? 24 : 48; }

    int m_version;
    Bytes m_patches;
    Bytes m_frames;
};

struct StoredCast {
    std::string name = "Internal";
    std::string path;
    std::map<int, StoredMember> members;
    std::vector<int> links; ///< The casts that its members refer to.
};

struct DirectorFile {
    explicit DirectorFile(int version);

    std::map<int, StoredMember>& members() { return casts.front().members; }
    /// `place` is where they will stand in a projector.
    std::string bytes(std::size_t place = 0) const;
    /// Fails the test run if it cannot be imported.
    director::Imported import(const director::ImportOptions& options = {}) const;

    int version;
    bool isLittleEndian = false;
    bool isCast = false;
    bool isCompressed = false;
    Bytes config;
    std::vector<StoredCast> casts{{}};
    StoredScore score;
    std::map<Frame, std::string> markers;
    std::string tiles; ///< The chunk that lists them, if any.
};

/// A program with these files packed into it, each under its path.
std::string projectorOf(const std::vector<std::pair<std::string, DirectorFile>>& files);

/// The report, a note a line.
QString reportOf(const director::Imported& imported);

/// A movie with something of everything that its version can hold.
DirectorFile variedFile(int version);

} // namespace footlight::tests
