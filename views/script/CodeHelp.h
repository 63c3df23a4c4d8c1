#pragma once

#include "views/script/MovieTerms.h"

#include <QObject>
#include <QTextCursor>

namespace footlight::views {

class CodeEdit;
class Document;

/// Knows what the names in the script being edited mean, and says so when the pointer rests on one.
class CodeHelp : public QObject {
    Q_OBJECT

public:
    struct Completions {
        QTextCursor typed; ///< Selects what a choice replaces.
        lingo::NameSpot::Role role = lingo::NameSpot::Role::None;
        std::vector<lingo::Term>
            terms; ///< Each name once: those that start with what was typed, then those that hold it.
    };

    CodeHelp(const Document& document, CodeEdit& code);

    void setScript(MemberId script) { m_script = script; }
    /// As the document has them, which is without the latest typing.
    std::vector<lingo::Term> handlers();

    /// These take a position in the text.
    Completions completionsAt(int position);
    /// The likeliest first.
    std::vector<lingo::Term> meaningsAt(int position);
    /// The problem there and the name's meanings, as rich text.
    QString helpAt(int position);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    MovieTerms::Question questionAt(int position) const;

    const Document& m_document;
    CodeEdit& m_code;
    MemberId m_script;
    MovieTerms m_terms;
};

/// Its usage, its help and where it comes from, as rich text.
QString describeTerm(const lingo::Term& term);

} // namespace footlight::views
