#pragma once

#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/World.h"

#include <cstdint>
#include <vector>

namespace footlight::runtime {

/// Sums up what playing has made of a movie. Ids do not count, since they differ once a movie is saved and opened.
class WorldHash {
public:
    static std::uint64_t of(World& world);

private:
    explicit WorldHash(World& world);

    void addState();
    void addPlayhead();
    void addInput();
    void addSprite(const Sprite& sprite);
    void addItems(const std::vector<DisplayItem>& items);
    void addChangedMembers();
    void addMember(const movie::Member& member);
    void addSound(const SoundChannel& channel);
    void addVoice(const Voice* voice);

    const World& m_world;
    lingo::StateHash m_hash;
};

} // namespace footlight::runtime
