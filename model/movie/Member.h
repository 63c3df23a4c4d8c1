#pragma once

#include "model/base/Color.h"
#include "model/base/Ids.h"
#include "model/base/MemberType.h"
#include "model/base/Pixels.h"
#include "model/movie/Clip.h"
#include "model/movie/Emitter.h"
#include "model/movie/TileMap.h"
#include "model/movie/VectorShape.h"

#include <array>
#include <map>
#include <memory>
#include <variant>

namespace footlight::movie {

/// Bytes that are too many to hold, and are read as they are needed. They never change, and any thread may read them.
class LargeFile {
public:
    virtual ~LargeFile() = default;

    virtual std::int64_t size() const = 0;
    /// Fewer at its end, or if it cannot be read.
    virtual std::string read(std::int64_t offset, std::int64_t count) const = 0;
};

/// A file that the movie holds: a picture, a sound, a video or a script.
struct File {
    /// Its place in the movie's tree. A wish only: saving makes paths safe and distinct.
    std::string path;
    /// Null when the file is missing or large. A script is UTF-8 with LF line ends.
    std::shared_ptr<const std::string> bytes;

    /// In place of the bytes, for a long video.
    std::shared_ptr<const LargeFile> large;

    static File of(std::string path, std::string bytes);
    bool isMissing() const { return !bytes && !large; }
    std::int64_t size() const { return large ? large->size() : std::ssize(contents()); }
    /// Part of it, whether it is large or not.
    std::string read(std::int64_t offset, std::int64_t count) const;

    std::string_view contents() const { return bytes ? std::string_view(*bytes) : std::string_view(); }
    bool operator==(const File& other) const;
};

/// How a picture is drawn when its pixels do not fall on the screen's. Automatic keeps pixel art crisp.
enum class Smoothing { Automatic, Smooth, Crisp };

/// Distances in from the four edges of something.
struct Insets {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const Insets&) const = default;
};

/// A picture in any format that Qt reads, SVG included.
struct Bitmap {
    File file;
    /// From the picture's top left; its center when there is none.
    std::optional<Point> regPoint;
    /// What a script drew while playing, shown in place of the file. Never saved.
    std::shared_ptr<const Pixels> drawn;
    /// The least alpha at which a pixel takes the mouse. Scripts set it; never saved.
    int alphaThreshold = 1;
    Smoothing smoothing = Smoothing::Automatic;
    /// Borders that keep their thickness when its sprite is resized, so that corners keep their shape.
    Insets slices;
    /// It came from a Director PICT member, which scripts tell from a bitmap by its type.
    bool isPict = false;

    bool operator==(const Bitmap&) const = default;
};

enum class ShapeKind { Rect, RoundRect, Oval, Line };

/// Which diagonal of its rectangle a line is. The numbers are Lingo's.
enum class LineDirection { Falling = 0, Rising = 1 };

/// Drawn in its sprite's color, at its sprite's size.
struct Shape {
    ShapeKind kind = ShapeKind::Rect;
    Size size{100, 100};
    bool filled = true;
    int lineSize = 1;
    LineDirection lineDirection = LineDirection::Falling;
    /// The pixels of a picture that is repeated over it, row by row, and tinted as a bitmap is. None for a plain fill.
    std::vector<Color> pattern;
    int patternWidth = 8;

    bool operator==(const Shape&) const = default;
};

inline constexpr int maxFonts = 256;

/// A TrueType or OpenType file. A text asks for it by its family's name or by the member's.
struct Font {
    File file;

    bool operator==(const Font&) const = default;
};

/// A movie's font members, in the cast's order. Cheap to copy.
class CastFonts {
public:
    struct Entry {
        std::string name;
        File file;

        bool operator==(const Entry&) const = default;
    };

    CastFonts() = default;
    explicit CastFonts(std::vector<Entry> entries);

    std::span<const Entry> entries() const { return m_entries ? std::span(*m_entries) : std::span<const Entry>(); }
    bool operator==(const CastFonts& other) const;

private:
    std::shared_ptr<const std::vector<Entry>> m_entries;
};

enum class TextKind { Text, Field, PushButton, CheckBox, RadioButton };
enum class Alignment { Left, Center, Right, Justified };
enum class ListStyle { None, Bullets, Numbers };
/// What a box of a fixed height does with more text than it has room for.
enum class Overflow { Cut, Scroll, Shrink };
enum class ButtonState { Normal, Over, Down, Disabled };

struct TabStop {
    int position = 0;
    Alignment alignment = Alignment::Left;

    bool operator==(const TabStop&) const = default;
};

/// The style of a text's letters from one of them up to the next run.
struct TextRun {
    int start = 0; ///< In characters, from 0.
    std::string font;
    int fontSize = 24;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    Color color = black;

    std::string link; ///< A web address, or else a marker's name. Empty for none.
    /// A paragraph has these from its first letter. Where they are not given, it has the text's own.
    std::optional<Alignment> alignment;
    std::optional<int> lineSpacing;
    ListStyle list = ListStyle::None;

    bool operator==(const TextRun&) const = default;
};

/// Fields and buttons are text too.
struct Text {
    TextKind kind = TextKind::Text;
    std::string text; ///< Lines end in LF.
    Size size{200, 32};
    bool adjustsHeight = true; ///< The height follows the text, not `size`.
    bool wordWrap = true;
    std::string font; ///< Empty for the bundled font.
    int fontSize = 24; ///< In pixels.
    bool bold = false;
    bool italic = false;
    bool underline = false;
    Alignment alignment = Alignment::Left;
    int lineSpacing = 0; ///< From baseline to baseline; zero for the font's own.
    int charSpacing = 0;
    Color color = black;
    std::optional<Color> background;
    int border = 0;
    int margin = 0;
    int scrollTop = 0;
    bool editable = false;
    bool hilite = false; ///< A check box or radio button is on; a push button is held down.
    /// In order. The letters before the first have the style above.
    std::vector<TextRun> runs;
    /// How many characters are drawn, or -1 for all. The rest keep their room. Only scripts set it, so it is not saved.
    int visibleChars = -1;
    /// Its movie keeps these up to date, so that a text alone says how it looks.
    CastFonts fonts;

    std::string link; ///< Of the letters before the first run, as is the next.
    ListStyle list = ListStyle::None;
    std::vector<TabStop> tabs; ///< In order.
    Overflow overflow = Overflow::Cut;
    /// The pictures behind a push button's caption, by `ButtonState`. Where one is lacking, the first stands in.
    std::array<MemberId, 4> faces;

    bool operator==(const Text&) const = default;
};

/// While the movie plays, the stage shows what the sprite of a camera covers.
struct Camera {
    Size size{640, 480};

    bool operator==(const Camera&) const = default;
};

/// Words that are shown while a sound or a video plays. Times are in milliseconds.
struct Caption {
    int start = 0;
    int end = 0;
    std::string text;

    bool operator==(const Caption&) const = default;
};

struct CuePoint {
    int time = 0; ///< In milliseconds.
    std::string name;

    bool operator==(const CuePoint&) const = default;
};

/// What is tied to the time of a sound or a video. Both lists are in order of time.
struct Cues {
    std::vector<Caption> captions;
    std::vector<CuePoint> points;

    bool operator==(const Cues&) const = default;
};

/// Frames of VP8 in an IVF file, at an even rate. Scripts see only these facts, which were found on import.
struct Video {
    File file;
    Size size{640, 360};
    int frameCount = 0;
    double frameRate = 30;
    MemberId sound; ///< Its sound track, which is a member of its own.
    bool loop = false;
    bool isPausedAtStart = false;
    Cues cues;

    /// In milliseconds.
    double duration() const { return frameCount * 1000 / frameRate; }
    /// The frame, from 0, that shows so many milliseconds in. Outside it, that is its first or its last.
    int frameAt(double time) const
    {
        return std::max(std::min(floorCoordinate(time * frameRate / 1000 + 1e-3), frameCount - 1), 0);
    }
    bool operator==(const Video&) const = default;
};

struct Sound {
    File file;
    bool loop = false;
    Cues cues;

    bool operator==(const Sound&) const = default;
};

inline constexpr int transitionTypeCount = 53;
/// The types up to this one are Director's.
inline constexpr int lastDirectorTransition = 52;
inline constexpr int maxTransitionDuration = 30'000;
inline constexpr int maxChunkSize = 128;

/// How the stage changes from one picture to the next.
struct Transition {
    int type = 51; ///< From 1 to `transitionTypeCount`, as Lingo numbers them.
    int duration = 500; ///< Milliseconds.
    int chunkSize = 1; ///< The side, in pixels, of what changes at a time.
    bool changeArea = false; ///< Only the part of the stage that differs takes part.

    bool operator==(const Transition&) const = default;
};

enum class ScriptType { Behavior, Movie, Parent };

/// A member that is a script and nothing else. Its text is the member's `script`.
struct Script {
    ScriptType type = ScriptType::Behavior;

    bool operator==(const Script&) const = default;
};

/// A member of a type that this version cannot use. It keeps its slot.
struct Other {
    std::string typeName;
    std::optional<File> file;

    bool operator==(const Other&) const = default;
};

/// For a visitor that treats several kinds of content alike.
template <typename T, typename... Contents>
concept OneOf = (std::is_same_v<T, Contents> || ...);

/// An asset in a cast.
struct Member {
    MemberId id;
    Slot slot;
    std::string name;
    std::variant<Bitmap, Shape, Text, Clip, TileMap, Emitter, Camera, Sound, Transition, Script, Font, Other,
                 VectorShape, Video>
        content;
    /// The text of a script member, or the cast member script of any other.
    std::optional<File> script;
    std::string comments;
    /// The outside file that a picture or sound is linked to, or empty. The movie holds a copy all the same.
    std::string link;
    UnknownKeys unknownKeys;
    std::vector<Attachment> behaviors; ///< Each sprite that begins with it has these, ahead of its own.

    /// The pictures, sounds or videos that take its place in other languages, by their names.
    std::map<std::string, MemberId> versions;

    /// The content if it is a `T`, or null.
    template <typename T>
    const T* as() const
    {
        return std::get_if<T>(&content);
    }
    template <typename T>
    T* as()
    {
        return std::get_if<T>(&content);
    }

    /// Calls the visitor that takes its content. Each kind of content must have one, so wherever every kind matters, a
    /// new kind fails to compile until it is dealt with. Never pass a visitor that takes any type.
    template <typename... Visitors>
    auto visit(Visitors... visitors) const
    {
        struct Overloads : Visitors... {
            using Visitors::operator()...;
        };
        return std::visit(Overloads{visitors...}, content);
    }

    MemberType type() const;
    /// As scripts are told it.
    std::string_view nameOfType() const;
    bool isScript(ScriptType type) const;
    /// The file of a picture, a sound, a video or a font, or the one kept for a member of an unknown type. Null for the
    /// rest.
    const File* mediaFile() const;
    /// The file that is the whole of a picture, a sound, a font or a script. Null for the rest.
    const File* definingFile() const;
    /// Where a sprite's loc lands on this member, given the member's natural size.
    Point regPoint(Size natural) const;
    /// The name, or "member 3" for a member without one.
    std::string displayName() const;
    bool operator==(const Member&) const = default;
};

} // namespace footlight::movie
