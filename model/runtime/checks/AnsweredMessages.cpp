#include "model/runtime/checks/AnsweredMessages.h"

#include "model/base/Unicode.h"
#include "model/lingo/syntax/Parser.h"
#include "model/runtime/play/Events.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

namespace footlight::runtime {

namespace {

constexpr std::string_view editorsQuestions[] = {"getPropertyDescriptionList",
                                                 "getBehaviorDescription",
                                                 "getBehaviorTooltip",
                                                 "isOKToAttach",
                                                 "getRefusalReason",
                                                 "runPropertyDialog",
                                                 "getDropHints",
                                                 "getProblem",
                                                 "showWhileEditing",
                                                 "new"};

/// The words of a comment from `start` up to a later "sends:" or its end.
std::set<std::string> wordsOfComment(const std::string& text, std::size_t start)
{
    std::size_t end = text.find('\n', start);
    while (end != std::string::npos && text.compare(end, 4, "\n-- ") == 0)
        end = text.find('\n', end + 1);
    end = std::min({end, text.find("sends:", start + 1), text.size()});

    std::set<std::string> words;
    std::string word;
    for (const char byte : text.substr(start, end - start) + ' ') {
        if (byte == '_' || (byte & 0x80) != 0 || std::isalnum(static_cast<unsigned char>(byte)) != 0)
            word += byte;
        else
            words.insert(std::exchange(word, {}));
    }
    return words;
}

/// The folded words after "Answers:". None without such a comment.
std::optional<std::set<std::string>> promisedAnswers(std::string_view source)
{
    const std::string text = foldCase(source);
    const std::size_t start = text.find("-- answers:");
    return start == std::string::npos ? std::nullopt : std::optional(wordsOfComment(text, start));
}

/// A menu's message comes with no value and wants no answer. `text` is the whole script, folded.
bool canBeSent(const lingo::HandlerTree& handler, const std::string& text)
{
    const auto answers
        = [](const lingo::Statement& each) { return each.kind == lingo::Statement::Kind::Return && each.value; };
    if (std::ranges::any_of(handler.body, answers))
        return false;
    const std::size_t start = text.find("on " + foldCase(handler.name) + ' ');
    return handler.parameters.size() <= 1
           || text.find("voidp(" + foldCase(handler.parameters[1]) + ')', start) < text.find("\nend", start);
}

} // namespace

std::set<std::string> optionalMessages(std::string_view source)
{
    std::set<std::string> names{"scorechanged", "liveschanged", "variablechanged", "resetgame"};
    const std::string text = foldCase(source);
    const std::size_t start = text.find(" sends:");
    if (start != std::string::npos && text.find("--", text.rfind('\n', start) + 1) < start)
        names.merge(wordsOfComment(text, start + 1));
    return names;
}

std::vector<AnsweredMessage> answeredMessages(const movie::Movie& movie)
{
    lingo::SymbolTable reserved;
    const Events events{reserved};
    for (const std::string_view question : editorsQuestions)
        events.table.intern(question);
    events.table.intern("languageChanged");

    std::map<std::string, AnsweredMessage> byName;
    for (const movie::Member* member : movie.members()) {
        if (!member->script || member->isScript(movie::ScriptType::Parent))
            continue;
        const auto promised = promisedAnswers(member->script->contents());
        const std::string text = foldCase(member->script->contents());
        const lingo::ScriptTree tree = lingo::parseScript(member->script->contents());
        for (const lingo::HandlerTree& handler : tree.handlers) {
            const std::string folded = foldCase(handler.name);
            const bool isMeant
                = promised ? promised->contains(folded) : text.find("me." + folded + '(') == std::string::npos;
            if (reserved.find(handler.name) || !isMeant || !canBeSent(handler, text))
                continue;
            byName.try_emplace(folded, AnsweredMessage{handler.name}).first->second.scripts.push_back(member->id);
        }
    }
    std::vector<AnsweredMessage> messages;
    messages.reserve(byName.size());
    for (auto& [folded, message] : byName)
        messages.push_back(std::move(message));
    return messages;
}

} // namespace footlight::runtime
