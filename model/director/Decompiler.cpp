// Director never reorders code, so each `if`, `repeat` and `case` is one unbroken pattern of jumps.

#include "model/director/Decompiler.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/director/StatementReader.h"

#include <utility>

namespace footlight::director {

namespace {

class Decompiler {
public:
    Decompiler(const CompiledScript& script, const CompiledHandler& handler)
        : m_reader(script, handler)
        , m_code(instructionsIn(handler.code))
        , m_lastJumpTo(m_code.size(), -1)
        , m_loopEnds(m_code.size(), -1)
    {
        for (Index index = 0; index < std::ssize(m_code); ++index) {
            const auto [op, target] = m_code[index];
            if (m_code[index].isJump() && (op == Op::JumpBack) != (target <= index))
                failShape();
            if (op == Op::JumpBack)
                m_loopEnds[target] = index;
            else if (m_code[index].isJump() && (op == Op::JumpUnless || target > index + 1))
                m_lastJumpTo[target] = index;
        }
    }

    RecoveredBody run() &&
    {
        const bool endsInExit = !m_code.empty() && m_code.back().op <= Op::ExitMethod;
        block(0, std::ssize(m_code) - (endsInExit ? 1 : 0));
        return {std::move(m_lines), m_reader.globals(), m_reader.properties()};
    }

private:
    using Index = std::int64_t;

    struct Loop {
        Index next = -1;
        Index exit = -1;
    };

    [[noreturn]] void failShape() const { m_reader.fail(translated("its jumps make no if, repeat or case")); }
    Instruction at(Index index) const
    {
        return index >= 0 && index < std::ssize(m_code) ? m_code[index] : Instruction();
    }
    void say(std::string text) { m_lines.push_back({m_depth, std::move(text)}); }

    bool hasAt(Index index, std::initializer_list<Instruction> pattern) const
    {
        return std::ranges::all_of(pattern, [&](const Instruction& each) { return at(index++) == each; });
    }

    bool callsAt(Index index, std::string_view name) const
    {
        return at(index).op == Op::Call && equalFolded(m_reader.name(at(index).operand), name);
    }

    /// For instructions that only work out values.
    void evaluate(Index first, Index end)
    {
        for (Index index = first; index < end; ++index) {
            if (m_reader.follow(at(index)))
                failShape();
        }
    }

    /// Gives whether it is one `if` and nothing more.
    bool block(Index first, Index end)
    {
        if (++m_depth > deepestCompiledBlock)
            m_reader.fail(translated("it nests deeper than the limit of %1 blocks", deepestCompiledBlock));
        const int depth = m_depth;
        const std::size_t firstLine = m_lines.size();
        bool isLoneIf = false;
        std::optional<std::string> assigned; // By the instruction before.
        for (Index index = first; index < end;) {
            const bool beginsWithIf = at(index).op == Op::JumpUnless && m_lines.size() == firstLine;
            const std::optional<std::string> before = std::exchange(assigned, std::nullopt);
            if (m_loopEnds[index] >= 0) {
                index = loop(index, end, before);
                continue;
            }
            if (at(index).setsVariable())
                assigned = m_reader.top().text;
            index = step(index, end, depth);
            isLoneIf = beginsWithIf && index == end;
        }
        if (m_depth != depth || m_reader.depth() > 0)
            failShape();
        --m_depth;
        return isLoneIf;
    }

    /// Gives the instruction to go on with.
    Index step(Index index, Index end, int depth)
    {
        const Instruction instruction = at(index);
        switch (instruction.op) {
        case Op::JumpUnless:
            return branch(index, end);
        case Op::Peek:
            return callsAt(index + 2, "count") && m_loopEnds[std::min(index + 4, end - 1)] >= 0
                       ? listLoop(index + 4, end)
                       : choice(index, end);
        case Op::Jump:
            return jump(index, end);
        case Op::Discard:
            // With nothing to discard, it comes before a statement that leaves a case or a loop.
            if (m_reader.depth() > 0)
                return choice(index, end);
            break;
        case Op::Exit:
        case Op::ExitMethod:
            say("exit");
            break;
        case Op::Tell:
            say("tell " + m_reader.pop().text);
            if (++m_depth > deepestCompiledBlock)
                failShape();
            break;
        case Op::EndTell:
            if (m_depth-- == depth)
                failShape();
            say("end tell");
            break;
        default:
            if (std::optional<std::string> statement = m_reader.follow(instruction))
                say(*std::move(statement));
        }
        return index + 1;
    }

    Index jump(Index index, Index end)
    {
        const Index target = at(index).operand;
        // A case with only an `otherwise` jumps over it.
        if (m_reader.depth() > 0 && target < end)
            return target;
        if (target == m_loop.exit || target == m_loop.next)
            say(target == m_loop.exit ? "exit repeat" : "next repeat");
        else if (target != index + 1)
            failShape();
        return index + 1;
    }

    Index branch(Index index, Index end)
    {
        const Index otherwise = at(index).operand;
        if (otherwise > end)
            failShape();
        const Instruction last = at(otherwise - 1);
        const bool hasElse
            = otherwise - 1 > index && last.op == Op::Jump && last.operand <= end && m_lastJumpTo[otherwise] == index;
        say("if " + m_reader.pop().text + " then");
        block(index + 1, otherwise - (hasElse ? 1 : 0));
        if (hasElse && last.operand > otherwise) {
            const std::size_t elseLine = m_lines.size();
            say("else");
            if (block(otherwise, last.operand)) {
                m_lines.erase(m_lines.begin() + static_cast<std::ptrdiff_t>(elseLine));
                m_lines[elseLine].text.insert(0, "else ");
                for (RecoveredBody::Line& line : std::span(m_lines).subspan(elseLine))
                    --line.depth;
                return last.operand;
            }
        }
        say("end if");
        return hasElse ? last.operand : otherwise;
    }

    void loopBody(const std::string& header, Index first, Loop loop)
    {
        if (first > loop.next)
            failShape();
        say("repeat " + header);
        const Loop outer = std::exchange(m_loop, loop);
        block(first, loop.next);
        m_loop = outer;
        say("end repeat");
    }

    Index listLoop(Index top, Index end)
    {
        const Index back = std::exchange(m_loopEnds[std::min(top, end - 1)], -1);
        if (back >= end || !hasAt(top, {{Op::Peek, 0}, {Op::Peek, 2}, {Op::LessOrEqual}, {Op::JumpUnless, back + 1}})
            || !at(top + 8).setsVariable())
            failShape();
        loopBody("with " + m_reader.variable(at(top + 8)) + " in " + m_reader.pop().text, top + 9,
                 {back - 2, back + 1});
        return back + 1;
    }

    /// `firstValue` is what the statement before it gave a variable, if it did.
    Index loop(Index top, Index end, const std::optional<std::string>& firstValue)
    {
        const Index back = std::exchange(m_loopEnds[top], -1);
        Index test = top;
        while (test < back && at(test).op != Op::JumpUnless)
            ++test;
        if (back >= end || test == top || at(test) != Instruction{Op::JumpUnless, back + 1})
            failShape();
        evaluate(top, test - 1);
        const bool goesDown = at(test - 1).op == Op::GreaterOrEqual;
        const bool counts = firstValue && at(top).getsVariable() && (goesDown || at(test - 1).op == Op::LessOrEqual)
                            && m_reader.depth() == 2 && back - 4 > test && m_lastJumpTo[back] < 0
                            && hasAt(back - 4, {{Op::Integer, goesDown ? -1 : 1}, at(top), {Op::Add}, at(top - 1)})
                            && m_reader.variable(at(top)) == m_reader.variable(at(top - 1));
        if (!counts) {
            evaluate(test - 1, test);
            loopBody("while " + m_reader.pop().text, test + 1, {back, back + 1});
            return back + 1;
        }
        const std::string lastValue = m_reader.pop().text;
        m_lines.pop_back();
        loopBody("with " + m_reader.pop().text + " = " + *firstValue + (goesDown ? " down to " : " to ") + lastValue,
                 test + 1, {back - 4, back + 1});
        return back + 1;
    }

    /// Gives the jump that follows the last of a clause's labels.
    Index labels(Index index, Index end)
    {
        std::vector<Term> all;
        do {
            if (at(index++) != Instruction{Op::Peek, 0})
                failShape();
            for (; index < end && at(index + 1).op != Op::JumpUnless; ++index)
                evaluate(index, index + 1);
            all.push_back(m_reader.pop());
            index += 2;
        } while (at(index - 2).op == Op::NotEqual);
        if (at(index - 2).op != Op::Equal || index > end)
            failShape();
        say(listed(all) + ':');
        return index - 1;
    }

    Index choice(Index index, Index end)
    {
        say("case " + m_reader.pop().text + " of");
        ++m_depth;
        std::optional<Index> last;
        while (index != last && at(index).op == Op::Peek) {
            const Index test = labels(index, end);
            index = at(test).operand;
            const Instruction closing = at(index - 1);
            const bool isClosed = index - 1 > test && closing.op == Op::Jump && closing.operand < end
                                  && at(closing.operand).op == Op::Discard
                                  && closing.operand == last.value_or(closing.operand);
            last = isClosed ? closing.operand : last.value_or(index);
            if (index > *last || *last >= end)
                failShape();
            block(test + 1, index - (isClosed ? 1 : 0));
        }
        if (index < last) {
            say("otherwise:");
            block(index, *last);
        }
        --m_depth;
        say("end case");
        return last.value_or(index) + 1;
    }

    StatementReader m_reader;
    std::vector<Instruction> m_code;
    std::vector<Index> m_lastJumpTo; ///< By instruction, the last that leaps forward to it.
    std::vector<Index> m_loopEnds; ///< By a loop's first instruction, its last.
    std::vector<RecoveredBody::Line> m_lines;
    int m_depth = 0;
    Loop m_loop;
};

} // namespace

RecoveredBody decompile(const CompiledScript& script, const CompiledHandler& handler)
{
    return Decompiler(script, handler).run();
}

} // namespace footlight::director
