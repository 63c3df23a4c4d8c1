#pragma once

#include "model/lingo/vm/VmCopy.h"
#include "model/runtime/play/Defaults.h"
#include "model/runtime/play/World.h"

#include <map>
#include <string>
#include <vector>

namespace footlight::runtime {

/// The channels that are in use, without the items made from them.
class SpritesCopy {
public:
    explicit SpritesCopy(const Sprites& sprites);

    void restore(Sprites& sprites) const;
    std::size_t byteSize() const { return m_sprites.size() * sizeof(Sprite); }

private:
    std::vector<Sprite> m_sprites;
    bool m_hasShownText;
    bool m_showsTrails;
    Frame m_loadedFrame;
    int m_frameCount;
    std::uint64_t m_serial;
};

/// Which compiled script each member has.
class ScriptSetCopy {
public:
    explicit ScriptSetCopy(const ScriptSet& scripts);

    void restore(ScriptSet& scripts) const;
    std::size_t byteSize() const;

private:
    std::map<std::string, std::map<MemberId, ScriptSet::Entry>> m_movies;
    std::string m_movieName;
    std::vector<lingo::Symbol> m_movieHandlers;
    std::vector<lingo::Symbol> m_allHandlers;
};

/// A World between two runs, to be put back into the same one.
class WorldCopy {
public:
    explicit WorldCopy(World& world);

    void restore(World& world) const;
    /// Leaves out the authored movie, and what it shares with `earlier` unless that is null.
    std::size_t byteSize(const WorldCopy* earlier) const;

private:
    void countState();
    void countForeigns();
    void countItems(const std::vector<DisplayItem>& items);
    void countMember(const movie::Member* member);
    void countPixels(const Pixels* pixels);

    lingo::VmCopy m_vm;
    WorldState m_state;
    SpritesCopy m_sprites;
    ScriptSetCopy m_scripts;
    Defaults m_defaults;
    std::size_t m_ownBytes = 0;
    std::map<const void*, std::size_t> m_sharedBytes; ///< The sizes of what it keeps alive and others may too.
};

} // namespace footlight::runtime
