#pragma once

#include "model/director/Reader.h"

#include <vector>

namespace footlight::director {

/// The numbers are the file's.
enum class Op : std::uint8_t {
    Exit = 0x01,
    ExitMethod,
    Zero,
    Multiply,
    Add,
    Subtract,
    Divide,
    Mod,
    Negate,
    Join,
    JoinWithSpace,
    Less,
    LessOrEqual,
    NotEqual,
    Equal,
    Greater,
    GreaterOrEqual,
    And,
    Or,
    Not,
    Contains,
    Starts,
    Chunk,
    Hilite,
    Intersects,
    Within,
    Field,
    Tell,
    EndTell,
    List,
    PropList,
    Swap = 0x21,
    Integer = 0x41,
    StatementArguments,
    Arguments,
    Constant,
    Symbol,
    Variable,
    GetLoose = 0x48,
    GetGlobal,
    GetProperty,
    GetParameter,
    GetLocal,
    SetLoose = 0x4e,
    SetGlobal,
    SetProperty,
    SetParameter,
    SetLocal,
    Jump,
    JumpBack,
    JumpUnless,
    CallOwn,
    Call,
    CallOld,
    Put,
    PutChunk,
    DeleteChunk,
    GetNumbered,
    SetNumbered,
    GetThe = 0x5f,
    SetThe,
    GetOf,
    SetOf,
    CallTold,
    Peek,
    Discard,
    CallThe,
    CallMethod,
    Changeable = 0x6d,
    Integer16,
    Integer32,
    GetOfInChain,
    Float,
    TopLevel,
    New,
};

struct Instruction {
    Op op = Op::Exit;
    std::int64_t operand = 0; ///< For a jump, the index of the instruction that it leads to.

    bool isJump() const { return op >= Op::Jump && op <= Op::JumpUnless; }
    bool getsVariable() const { return op >= Op::GetLoose && op <= Op::GetLocal; }
    bool setsVariable() const { return op >= Op::SetLoose && op <= Op::SetLocal; }
    bool operator==(const Instruction&) const = default;
};

/// Every way of pushing an integer comes as `Op::Integer`. Throws Damage.
std::vector<Instruction> instructionsIn(const Reader& code);

} // namespace footlight::director
