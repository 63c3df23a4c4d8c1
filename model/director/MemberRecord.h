#pragma once

#include "model/director/SourceFile.h"

namespace footlight::director {

/// The numbers are the file's.
enum class StoredType {
    Bitmap = 1,
    FilmLoop,
    Field,
    Palette,
    Picture,
    Sound,
    Button,
    Shape,
    Movie,
    Video,
    Script,
    RichText,
    Ole,
    Transition,
    Xtra,
};

/// A cast member as its file holds it.
struct MemberRecord {
    enum Flag { IsLinked = 0x1, HilitesItself = 0x2, PlaysOnce = 0x10, IsJavaScript = 0x200 };

    /// Throws Damage.
    MemberRecord(const SourceFile& file, std::size_t id);

    bool has(Flag flag) const { return info.has(12, 4) && (info.u32(12) & flag) != 0; }
    std::string name() const { return file.charset.decode(info.item(1).shortString()); }
    std::string script() const { return file.charset.decodeScript(info.item(0).terminatedString()); }
    /// Its place in its cast's table of compiled scripts, from 1. Zero for none.
    std::size_t scriptNumber() const { return info.has(16, 4) && info.u32(0) >= 20 ? info.u32(16) : 0; }
    std::string comments() const;
    /// Where the file that it was linked to or imported from lay on the author's computer.
    std::string filePath() const;
    /// One of its chunks. Empty if it has none.
    Reader media(std::string_view tag, const char* what) const { return file.container.child(id, tag, what); }

    const SourceFile& file;
    int id;
    StoredType type{};
    Reader info;
    Reader data; ///< What members of its type have.
    std::string xtra; ///< The kind of an Xtra member, such as "text". Its data are then the Xtra's own.
};

} // namespace footlight::director
