#pragma once

#include "model/builder/Rules.h"
#include "views/form/PropertyEditor.h"

#include <map>

class QToolButton;

namespace footlight::views {

/// What the parts of the rules dialog need to know.
struct RulesContext {
    FormContext form;
    bool isForFrame = false;
};

/// An event, a condition or an action as a sentence, with an editor in each blank. Its first words are a menu of
/// other phrases.
class StepRow : public QWidget {
    Q_OBJECT

public:
    StepRow(builder::Step step, RulesContext context, QWidget* parent);

    const builder::Step& step() const { return m_step; }
    /// How many conditions it stands under, and which ways it can move.
    void setPlace(int depth, bool hasEarlier, bool hasLater);
    /// Why something typed cannot be used. Empty when all is well.
    QString problem() const;
    void focusFirstBlank();

signals:
    void changed();
    void moveRequested(int offset);
    void removeRequested();

private:
    void showSentence();
    void addWords(const QString& words);
    void addBlank(std::size_t index);
    void changePhrase(const builder::Phrase& phrase);

    builder::Step m_step;
    RulesContext m_context;
    QHBoxLayout* m_row;
    QToolButton* m_phrase;
    QToolButton* m_earlier;
    QToolButton* m_later;
    QWidget* m_sentence = nullptr; ///< All after the first words.
    std::map<std::size_t, QString> m_problems; ///< By blank.
};

} // namespace footlight::views
