#pragma once

#include "views/form/PropertyEditor.h"

#include <QCoreApplication>

class QLineEdit;
class QPlainTextEdit;

namespace footlight::views {

class ColorButton;

/// A value that is typed on one line.
class LineEditor : public PropertyEditor {
public:
    LineEditor(const PropertySpec& spec, FormContext context, QWidget* parent);

protected:
    /// None for a value of another type.
    virtual std::optional<QString> write(const Literal& value) const = 0;
    virtual Result<Literal> read(const QString& text) const = 0;
    void display() override;

private:
    Result<Values> typedValues() const override;

    QLineEdit* m_line;
};

class StringEditor final : public LineEditor {
public:
    using LineEditor::LineEditor;

private:
    std::optional<QString> write(const Literal& value) const override;
    Result<Literal> read(const QString& text) const override;
};

/// The `#` may be typed or left out. No text is VOID.
Result<Literal> readSymbol(const QString& text);

class SymbolEditor final : public LineEditor {
    Q_DECLARE_TR_FUNCTIONS(SymbolEditor)

public:
    using LineEditor::LineEditor;

private:
    std::optional<QString> write(const Literal& value) const override;
    Result<Literal> read(const QString& text) const override;
};

/// Any value, as Lingo.
class ExpressionEditor final : public LineEditor {
public:
    using LineEditor::LineEditor;

private:
    std::optional<QString> write(const Literal& value) const override;
    Result<Literal> read(const QString& text) const override;
};

/// A swatch that opens a picker, beside the color's code. A name such as "red" may be typed too.
class ColorEditor final : public LineEditor {
    Q_DECLARE_TR_FUNCTIONS(ColorEditor)

public:
    ColorEditor(const PropertySpec& spec, FormContext context, QWidget* parent);

private:
    std::optional<QString> write(const Literal& value) const override;
    Result<Literal> read(const QString& text) const override;
    void display() override;

    ColorButton* m_swatch;
};

/// A string of several lines. Enter starts a line, so it is entered when the focus leaves.
class ParagraphEditor final : public PropertyEditor {
public:
    ParagraphEditor(const PropertySpec& spec, FormContext context, QWidget* parent);

private:
    void display() override;
    Result<Values> typedValues() const override;

    QPlainTextEdit* m_text;
};

} // namespace footlight::views
