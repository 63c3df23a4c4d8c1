#include "model/director/Instructions.h"

#include "model/base/Translation.h"

#include <algorithm>

namespace footlight::director {

std::vector<Instruction> instructionsIn(const Reader& code)
{
    std::vector<Instruction> all;
    std::vector<std::int64_t> places;
    for (std::size_t at = 0; at < code.size();) {
        places.push_back(static_cast<std::int64_t>(at));
        const int byte = code.u8(at++);
        const int width = byte >= 0xc0 ? 4 : byte / 0x40;
        Instruction instruction{static_cast<Op>(width > 0 ? 0x40 + byte % 0x40 : byte)};
        for (int index = 0; index < width; ++index)
            instruction.operand = instruction.operand << 8 | code.u8(at++);
        if (const Op op = instruction.op;
            op == Op::Zero || op == Op::Integer || op == Op::Integer16 || op == Op::Integer32) {
            const bool isNegative = width > 0 && instruction.operand >> (8 * width - 1) != 0;
            instruction = {Op::Integer, instruction.operand - (isNegative ? std::int64_t{1} << 8 * width : 0)};
        }
        all.push_back(instruction);
    }
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (!all[index].isJump())
            continue;
        const std::int64_t place = places[index] + (all[index].op == Op::JumpBack ? -1 : 1) * all[index].operand;
        const auto target = std::ranges::lower_bound(places, place);
        if (target == places.end() || *target != place)
            code.fail(translated("a jump leads to no instruction"));
        all[index].operand = target - places.begin();
    }
    return all;
}

} // namespace footlight::director
