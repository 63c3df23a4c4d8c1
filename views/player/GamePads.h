#pragma once

#include "model/runtime/driver/InputQueue.h"

#include <vector>

namespace footlight::player {

/// The computer's game pads, through SDL. They can be plugged in and out at any time.
class GamePads {
public:
    GamePads();
    ~GamePads();
    GamePads(const GamePads&) = delete;
    GamePads& operator=(const GamePads&) = delete;

    void read(runtime::InputQueue& queue);

private:
    void closeAll();

    bool m_hasDriver = false;
    int m_deviceCount = 0;
    std::vector<std::int32_t> m_open; ///< By SDL's ids.
};

} // namespace footlight::player
