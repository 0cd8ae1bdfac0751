import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.util.StringJoiner;

/** Calls a LeetCode method once for each size. Arguments: CLASS METHOD SIZE... */
class QueensDriver {
    public static void main(String[] arguments) throws Throwable {
        Class<?> solution = Class.forName(arguments[0]);
        java.lang.reflect.Constructor<?> constructor = solution.getDeclaredConstructor();
        java.lang.reflect.Method method = solution.getDeclaredMethod(arguments[1], int.class);
        constructor.setAccessible(true);
        method.setAccessible(true);
        for (int i = 2; i < arguments.length; i++) {
            try {
                Object answer = method.invoke(constructor.newInstance(), Integer.parseInt(arguments[i]));
                System.out.println("<queens-answer>" + json(answer) + "</queens-answer>");
            } catch (InvocationTargetException wrapper) {
                throw wrapper.getCause();
            }
        }
    }

    static String json(Object value) {
        StringJoiner items = new StringJoiner(",", "[", "]");
        if (value instanceof CharSequence || value instanceof Character) {
            return "\"" + value + "\"";
        } else if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) items.add(json(item));
        } else if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) items.add(json(Array.get(value, i)));
        } else {
            return String.valueOf(value);
        }
        return items.toString();
    }
}
