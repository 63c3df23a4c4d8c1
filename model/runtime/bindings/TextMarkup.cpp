#include "model/runtime/bindings/TextMarkup.h"

#include "model/base/Encoding.h"
#include "model/base/Unicode.h"
#include "model/movie/TextRuns.h"

#include <charconv>

namespace footlight::runtime {

namespace {

constexpr std::pair<std::string_view, char32_t> entities[]
    = {{"&lt;", '<'}, {"&gt;", '>'}, {"&amp;", '&'}, {"&quot;", '"'}, {"&nbsp;", 0xa0}};
constexpr std::pair<std::string_view, char32_t> rtfCharacters[]
    = {{"par", '\n'},       {"line", '\n'},      {"tab", '\t'},    {"lquote", U'‘'}, {"rquote", U'’'},
       {"ldblquote", U'“'}, {"rdblquote", U'”'}, {"endash", U'–'}, {"emdash", U'—'}};
constexpr std::string_view htmlAlignments[] = {"left", "center", "right", "justify"};
/// For the sizes 1 to 7.
constexpr int htmlSizes[] = {8, 10, 12, 14, 18, 24, 36};

int numberAtStart(std::string_view text, int base = 10)
{
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number, base);
    return number;
}

void appendIfCharacter(std::string& text, int code)
{
    if (code >= ' ' && (code < 0xd800 || (code > 0xdfff && code <= 0x10ffff)))
        appendCharacter(text, code);
}

/// Empty if the tag has none of that name, which ends in "=".
std::string_view attributeOf(std::string_view tag, std::string_view name)
{
    const auto found = std::ranges::search(tag, name, {}, asciiLower);
    tag = {found.end(), tag.end()};
    const bool isQuoted = tag.starts_with('"') || tag.starts_with('\'');
    return isQuoted ? tag.substr(1, tag.find(tag[0], 1) - 1) : tag.substr(0, tag.find(' '));
}

void applyTag(std::string_view name, std::string_view tag, movie::TextRun& style)
{
    const bool isHeading = name.size() == 2 && name[0] == 'h' && name[1] >= '1' && name[1] <= '6';
    style.bold = style.bold || isHeading || name == "b" || name == "strong";
    style.italic = style.italic || name == "i" || name == "em";
    style.underline = style.underline || name == "u";
    const std::string_view size = name == "font" ? attributeOf(tag, " size=") : "";
    if (isHeading || !size.empty()) {
        const int number
            = isHeading ? '7' - name[1] : std::clamp(numberAtStart(size.substr(size[0] < '0' ? 1 : 0)), 0, 7);
        const int step = size.starts_with('+') ? 3 + number : size.starts_with('-') ? 3 - number : number;
        style.fontSize = htmlSizes[std::clamp(step, 1, 7) - 1];
    }
    if (const int pixels = numberAtStart(attributeOf(tag, " point-size=")); pixels > 0)
        style.fontSize = std::min(pixels, 1000);
    if (const std::string_view face = attributeOf(tag, " face="); !face.empty())
        style.font = face.substr(0, face.find(','));
    if (name == "a")
        style.link = attributeOf(tag, " href=");
    style.color = Color::fromHex(attributeOf(tag, name == "body" ? " text=" : " color=")).value_or(style.color);
    for (int index = 0; index < std::ssize(htmlAlignments); ++index) {
        if (equalFolded(name == "center" ? name : attributeOf(tag, " align="), htmlAlignments[index]))
            style.alignment = static_cast<movie::Alignment>(index);
    }
}

bool breaksLine(std::string_view name)
{
    return name == "p" || name == "div" || name == "center" || name == "li" || name == "tr"
           || (name.size() == 2 && name[0] == 'h');
}

std::string escapedForHtml(std::string_view text)
{
    std::string html;
    for (const char byte : text) {
        const auto* entity
            = std::ranges::find(entities, static_cast<char32_t>(byte), [](auto& each) { return each.second; });
        html += entity != std::end(entities) ? entity->first : byte == '\n' ? "<br>" : std::string_view(&byte, 1);
    }
    return html;
}

} // namespace

void setHtml(movie::Text& text, std::string_view html)
{
    constexpr std::size_t deepest = 64;
    constexpr std::size_t longestTag = 1000;
    std::vector<std::pair<std::string, movie::TextRun>> open{
        {{}, {.font = text.font, .fontSize = text.fontSize, .color = text.color, .alignment = movie::Alignment::Left}}};
    std::vector<movie::TextRun> styles{open.back().second};
    std::string words;
    int count = 0;
    std::size_t counted = 0;
    bool owesBreak = false;
    const auto isAtLineStart = [&] { return words.empty() || words.back() == '\n'; };
    const auto payBreak = [&] {
        if (std::exchange(owesBreak, false) && !isAtLineStart())
            words += '\n';
    };
    for (bool isNewStyle = false; !html.empty();) {
        if (html[0] == '<') {
            const std::string_view whole = html.substr(1, html.find('>') - 1);
            html.remove_prefix(std::min(whole.size() + 2, html.size()));
            const bool closes = whole.starts_with('/');
            const std::string_view tag = whole.substr(0, byteOffset(whole, longestTag)).substr(closes ? 1 : 0);
            const std::string name = foldCase(tag.substr(0, tag.find_first_of(" /\r\n")));
            owesBreak = owesBreak || breaksLine(name);
            isNewStyle = true;
            if (name == "br" || (name == "td" && !closes && !owesBreak)) {
                payBreak();
                words += name == "br" ? '\n' : '\t';
            } else if (closes) {
                std::size_t depth = open.size() - 1;
                while (depth > 0 && open[depth].first != name)
                    --depth;
                open.resize(depth > 0 ? depth : open.size());
            } else if (name == "title" || name == "style" || name == "script") {
                html.remove_prefix(std::min(html.find("</"), html.size()));
            } else if (open.size() < deepest) {
                movie::TextRun style = open.back().second;
                applyTag(name, tag, style);
                open.emplace_back(name, std::move(style));
                if (const std::optional<Color> color = Color::fromHex(attributeOf(tag, " bgcolor="));
                    color && name == "body")
                    text.background = color;
            }
            continue;
        }
        const bool isSpace = html[0] == ' ' || html[0] == '\r' || html[0] == '\n';
        std::size_t used = 1;
        if (!isSpace || (!owesBreak && !isAtLineStart() && words.back() != ' ')) {
            payBreak();
            if (std::exchange(isNewStyle, false)) {
                count += static_cast<int>(characterCount(std::string_view(words).substr(counted)));
                counted = words.size();
                styles.push_back(open.back().second);
                styles.back().start = count;
            }
            const auto* entity
                = std::ranges::find_if(entities, [&](auto& each) { return html.starts_with(each.first); });
            const std::size_t end = html.starts_with("&#") ? html.substr(0, 10).find(';') : std::string_view::npos;
            if (entity != std::end(entities)) {
                appendCharacter(words, entity->second);
                used = entity->first.size();
            } else if (end != std::string_view::npos) {
                const bool isHex = asciiLower(html[2]) == 'x';
                appendIfCharacter(words, numberAtStart(html.substr(isHex ? 3 : 2), isHex ? 16 : 10));
                used = end + 1;
            } else {
                words += isSpace ? ' ' : html[0];
            }
        }
        html.remove_prefix(used);
    }
    text.text = std::move(words);
    movie::setStyles(text, std::move(styles));
}

std::string htmlOf(const movie::Text& text)
{
    const std::vector<movie::TextRun> styles = movie::stylesSplitAt(text, 0, 0);
    std::string html = "<html><body><p align=";
    html.append(htmlAlignments[static_cast<int>(text.alignment)]).append(">");
    std::string_view rest = text.text;
    for (std::size_t index = 0; index < styles.size(); ++index) {
        const movie::TextRun& style = styles[index];
        const std::size_t size
            = index + 1 < styles.size() ? byteOffset(rest, styles[index + 1].start - style.start) : rest.size();
        if (size == 0)
            continue;
        std::string ends = "</font>";
        html.append("<font face=\"").append(escapedForHtml(style.font)).append("\" point-size=");
        html.append(std::to_string(style.fontSize)).append(" color=").append(style.color.hex()).append(">");
        for (const auto& [letter, isOn] : {std::pair('b', style.bold), {'i', style.italic}, {'u', style.underline}}) {
            if (isOn) {
                html += {'<', letter, '>'};
                ends.insert(0, {'<', '/', letter, '>'});
            }
        }
        html.append(escapedForHtml(rest.substr(0, size))).append(ends);
        rest.remove_prefix(size);
    }
    return html + "</p></body></html>";
}

std::string wordsOfRtf(std::string_view rtf)
{
    std::string words;
    int depth = 0;
    int hiddenDepth = 0; // That of a group which holds no words, while in one.
    for (std::size_t at = 0; at < rtf.size();) {
        const char byte = rtf[at++];
        std::string shown;
        if (byte == '{' || byte == '}') {
            depth += byte == '{' ? 1 : -1;
            hiddenDepth = depth < hiddenDepth ? 0 : hiddenDepth;
        } else if (byte != '\\') {
            shown.append(byte == '\r' || byte == '\n' ? 0 : 1, byte);
        } else if (const std::string_view rest = rtf.substr(at); rest.starts_with('\'')) {
            const char code = static_cast<char>(numberAtStart(rest.substr(1, 2), 16));
            shown = decodeText({&code, code == 0 ? 0U : 1U}, SingleByteCode::Windows1252);
            at += byteOffset(rest, 3);
        } else {
            const std::string_view word = rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
            const std::size_t end
                = word.empty() ? 1 : std::min(rest.find_first_not_of("-0123456789", word.size()), rest.size());
            at += end + (!word.empty() && rest.substr(end).starts_with(' ') ? 1 : 0);
            if (hiddenDepth == 0
                && (rest.starts_with('*') || word.ends_with("tbl") || word == "stylesheet" || word == "info"
                    || word == "pict"))
                hiddenDepth = depth;
            const auto* named = std::ranges::find(rtfCharacters, word, [](auto& each) { return each.first; });
            if (named != std::end(rtfCharacters)) {
                appendCharacter(shown, named->second);
            } else if (word == "u") {
                appendIfCharacter(shown, numberAtStart(rest.substr(1)) & 0xffff);
                // What follows stands in for it, for older readers.
                const std::string_view next = rtf.substr(at);
                at += next.starts_with("\\'") ? byteOffset(next, 4) : next.starts_with('?') ? 1 : 0;
            } else if (word.empty()) {
                shown = rest.substr(0, 1);
            }
        }
        if (hiddenDepth == 0)
            words += shown;
    }
    return words;
}

std::string rtfOf(std::string_view words)
{
    std::string rtf = "{\\rtf1 ";
    for (const char byte : words) {
        if (byte == '\\' || byte == '{' || byte == '}' || byte == '\n')
            rtf += '\\';
        rtf += byte == '\n' ? "par " : std::string_view(&byte, 1);
    }
    return rtf + '}';
}

} // namespace footlight::runtime
