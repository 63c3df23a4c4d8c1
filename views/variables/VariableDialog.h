#pragma once

#include "model/movie/Variables.h"
#include "views/form/PropertyEditor.h"

#include <QDialog>

class QLabel;

namespace footlight::views {

class PropertyForm;

/// Asks for a variable's name, kind, owner and first value. It deletes itself when it closes.
class VariableDialog : public QDialog {
    Q_OBJECT

public:
    /// Called on OK. The dialog stays open, and says why, if it fails.
    using Taker = std::function<Result<void>(const movie::Variable&)>;

    VariableDialog(movie::Variable variable, Taker take, FormContext context, QWidget* parent);

    void accept() override;

    static QString ownerTitle(movie::Variable::Owner owner);

private:
    void showFields();
    void change(const Change& change);

    movie::Variable m_variable;
    Taker m_take;
    PropertyForm* m_form;
    QLabel* m_problem;
};

} // namespace footlight::views
