#include "views/script/CodeHelp.h"

#include "model/base/Unicode.h"
#include "model/lingo/editing/Definitions.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/script/CodeEdit.h"
#include "views/script/CodeLines.h"
#include "views/script/LingoColors.h"

#include <QCoreApplication>
#include <QHelpEvent>
#include <QRegularExpression>
#include <QToolTip>

#include <set>

namespace footlight::views {

namespace {

constexpr int mostMeanings = 4;
constexpr int longestHelp = 400;
/// With fewer letters typed, too many names hold them.
constexpr std::size_t fewestLettersWithin = 3;

} // namespace

QString describeTerm(const lingo::Term& term)
{
    static const QRegularExpression quotedCode(QStringLiteral("`([^`]*)`"));
    QString text
        = QStringLiteral("<b>%1</b>").arg(QString::fromStdString(term.usage).left(longestHelp).toHtmlEscaped());
    if (!term.origin.empty())
        text += QStringLiteral(" &nbsp;<i>%1</i>").arg(QString::fromStdString(term.origin).toHtmlEscaped());
    // A script's own help is its author's words.
    QString help
        = term.member ? QString::fromStdString(term.help) : QCoreApplication::translate("LingoHelp", term.help.c_str());
    if (help.size() > longestHelp)
        help = help.left(longestHelp) + u'…';
    if (!help.isEmpty())
        text += QStringLiteral("<br>") + help.toHtmlEscaped().replace(quotedCode, QStringLiteral("<code>\\1</code>"));
    return text;
}

CodeHelp::CodeHelp(const Document& document, CodeEdit& code)
    : QObject(&code)
    , m_document(document)
    , m_code(code)
{
    code.viewport()->installEventFilter(this);
}

std::vector<lingo::Term> CodeHelp::handlers()
{
    std::vector<lingo::Term> found;
    if (const movie::Member* member = m_document.movie().member(m_script))
        std::ranges::copy_if(m_terms.definitions(*member), std::back_inserter(found),
                             [](const lingo::Term& term) { return term.kind == lingo::Term::Kind::Handler; });
    return found;
}

MovieTerms::Question CodeHelp::questionAt(int position) const
{
    const QTextBlock block = m_code.document()->findBlock(position);
    const Excerpt line = Excerpt::ofLine(block);
    MovieTerms::Question question{m_script,
                                  lingo::nameSpotAt(line.text, LingoColors::carryInto(block), line.offsetOf(position))};
    if (question.spot.role != lingo::NameSpot::Role::Plain)
        return question;
    const Excerpt handler = Excerpt::ofHandlers(block, block);
    question.variables = lingo::variablesIn(handler.text);
    for (lingo::Term& variable : question.variables) {
        variable.help = (variable.at.line == 1 ? tr("A parameter of this handler.") : tr("A variable of this handler."))
                            .toStdString();
        variable.member = m_script;
        variable.at.line += handler.first.blockNumber();
    }
    return question;
}

CodeHelp::Completions CodeHelp::completionsAt(int position)
{
    const Excerpt line = Excerpt::ofLine(m_code.document()->findBlock(position));
    MovieTerms::Question question = questionAt(position);
    const lingo::TextRange whole = question.spot.range;
    const std::size_t offset = line.offsetOf(position);
    if (!whole.touches(offset))
        return {};
    const lingo::TextRange start{whole.begin, offset};
    const std::string typed = foldCase(start.in(line.text));
    question.isWanted = [&](const std::string& name) {
        const std::size_t at = foldCase(name).find(typed);
        return at == 0 || (at != std::string::npos && typed.size() >= fewestLettersWithin);
    };
    // A string that is not closed yet runs over the rest of its line.
    const bool isOpen = question.spot.isQuoted() && whole.end == line.text.size();
    Completions completions{line.select(isOpen ? start : whole), question.spot.role,
                            m_terms.find(m_document.movie(), question)};
    std::set<std::string> seen;
    std::erase_if(completions.terms, [&](const lingo::Term& term) {
        return term.kind == lingo::Term::Kind::Unsupported || !seen.insert(foldCase(term.name)).second;
    });
    std::ranges::stable_partition(completions.terms,
                                  [&](const lingo::Term& term) { return foldCase(term.name).starts_with(typed); });
    return completions;
}

std::vector<lingo::Term> CodeHelp::meaningsAt(int position)
{
    MovieTerms::Question question = questionAt(position);
    const Excerpt line = Excerpt::ofLine(m_code.document()->findBlock(position));
    question.isWanted = [&](const std::string& name) { return equalFolded(name, question.spot.range.in(line.text)); };
    std::vector<lingo::Term> terms = m_terms.find(m_document.movie(), question);
    std::erase_if(terms,
                  [](const lingo::Term& term) { return term.kind == lingo::Term::Kind::Symbol || term.usage.empty(); });
    if (terms.empty())
        return terms;
    // What Lingo would find first hides the rest, unless that depends on whom it is asked of.
    const lingo::Term first = terms.front();
    const bool isCertain = question.spot.role == lingo::NameSpot::Role::Plain && first.member == m_script;
    std::erase_if(terms, [&](const lingo::Term& term) {
        return term.kind != first.kind || (isCertain && term.member != m_script);
    });
    return terms;
}

QString CodeHelp::helpAt(int position)
{
    QStringList parts;
    for (const QString& problem : m_code.problemsAt(position))
        parts << problem.toHtmlEscaped();
    const std::vector<lingo::Term> meanings = meaningsAt(position);
    for (std::size_t index = 0; index < meanings.size() && index < mostMeanings; ++index)
        parts << describeTerm(meanings[index]);
    return parts.isEmpty() ? QString() : QStringLiteral("<p>%1</p>").arg(parts.join(QStringLiteral("</p><p>")));
}

bool CodeHelp::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return false;
    const auto* request = static_cast<QHelpEvent*>(event);
    const QTextCursor cursor = m_code.cursorForPosition(request->pos());
    const int slack = m_code.fontMetrics().averageCharWidth();
    const QRect place = m_code.cursorRect(cursor).adjusted(-slack, 0, slack, 0);
    const QString help = place.contains(request->pos()) ? helpAt(cursor.position()) : QString();
    if (help.isEmpty())
        return false;
    QToolTip::showText(request->globalPos(), help, m_code.viewport(), place.adjusted(-2 * slack, 0, 2 * slack, 0));
    return true;
}

} // namespace footlight::views
