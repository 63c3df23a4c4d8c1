#pragma once

#include "views/builder/RulesContext.h"

class QMenu;
class QToolButton;

namespace footlight::views {

class Sentence;

/// An event, a condition or an action as a sentence, with an editor in each blank. Its first words are a menu of
/// other phrases.
class StepRow : public QWidget {
    Q_OBJECT

public:
    StepRow(builder::Step step, RulesContext& context, QWidget* parent);

    const builder::Step& step() const { return m_step; }
    /// How many blocks it stands in, which ways it can move, and whether a condition is just above it.
    void setPlace(int depth, bool hasEarlier, bool hasLater, bool followsCondition = false);
    /// Why something typed cannot be used. Empty when all is well.
    QString problem() const;
    void focusFirstBlank();

signals:
    void changed();
    void moveRequested(int offset);
    void removeRequested();

private:
    void showSentence();
    void showFirstWords();
    void offerJoins(QMenu& menu);
    void changePhrase(const builder::Phrase& phrase);

    builder::Step m_step;
    RulesContext& m_context;
    QHBoxLayout* m_row;
    QToolButton* m_phrase;
    QToolButton* m_earlier;
    QToolButton* m_later;
    Sentence* m_sentence = nullptr; ///< All after the first words.
    bool m_followsCondition = false;
};

} // namespace footlight::views
