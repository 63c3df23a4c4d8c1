#pragma once

#include "views/builder/RulesContext.h"

#include <map>

class QMenu;

namespace footlight::views {

class FlowLayout;

/// A step's words, with an editor in each blank and the words of each formula in its place. It edits the step.
class Sentence : public QWidget {
    Q_OBJECT

public:
    /// A step's first words are left to the owner to show.
    Sentence(builder::Step& step, RulesContext& context, QWidget* parent);

    /// Why something typed cannot be used. Empty when all is well.
    QString problem() const;
    /// The first editor, if there is one.
    QWidget* firstBlank() const { return m_firstBlank; }
    /// Stops editing the step, whose blanks are about to change.
    void letGo();

signals:
    void changed();
    /// The step now has other blanks, and needs a new sentence.
    void reshaped();

private:
    /// Widgets are named after the way to their blank, such as "blank1_0".
    void addParts(builder::Step& step, const QString& path, bool hasFirstWords);
    void addWords(const QString& words);
    void addBlank(const builder::Blank& blank, builder::Filling& filling, const QString& path, bool isInFormula);
    QWidget* makeEditor(const builder::Blank& blank, builder::Filling& filling, const QString& path);
    QWidget* makeParameterButton(const builder::Blank& blank, builder::Filling& filling, const QString& path);
    QWidget* makeFormulaButton(const builder::Blank& blank, builder::Filling& filling, const QString& path);
    QWidget* makeVariableButton(const builder::Blank& blank, builder::Filling& filling, const QString& path);
    void listVariables(QMenu& menu, const builder::Blank& blank, builder::Filling& filling);
    void reshape(builder::Filling& filling, builder::Filling with);

    builder::Step& m_step;
    RulesContext& m_context;
    FlowLayout* m_words;
    QWidget* m_firstBlank = nullptr;
    std::map<QString, QString> m_problems; ///< By blank.
};

} // namespace footlight::views
